#include "core/workflow/case/question.h"
#include "core/workflow/case/verbal_scale.h"
#include "core/workflow/edit/annotating.h"
#include "core/workflow/edit/editing.h"
#include "core/workflow/explore/coding.h"
#include "core/workflow/explore/comparisons.h"
#include "core/workflow/explore/contrasts.h"
#include "core/workflow/explore/habits.h"
#include "core/workflow/findings/past_findings.h"
#include "core/workflow/findings/what_if.h"
#include "core/workflow/models/experiments.h"
#include "core/workflow/models/model_files.h"
#include "core/workflow/report/reproduction/reproduction.h"
#include "tests/core/workflow/case_fixture.h"
#include "tests/support/file_bytes.h"

using namespace ductus;

namespace {

QByteArray second_version_bytes(const QString& name) {
    return testing::bytes_in(testing::source_path("tests/format/version-2/" + name));
}

/// A copy of a case that Ductus 0.2.0 wrote.
struct SecondVersionCase : testing::Scratch {
    explicit SecondVersionCase(const QString& name)
        : opened(Workspace::open(write("a.ductus", second_version_bytes(name)))) {}

    std::shared_ptr<Workspace> opened;
    Workspace& workspace = *opened;
};

} // namespace

/// What Ductus 0.2.0 stored stays readable. The expected figures are those that SQLite shows in the files.
class SecondVersionTest : public QObject {
    Q_OBJECT

    static constexpr double score_of_note = 11.648603439331055;

    static double fresh_score_of_note(const Workspace& workspace) {
        const std::vector texts{read_document(workspace, "note-1")};
        return WhatIf(workspace, {}, {}).score(texts, "Miriam Ashcombe", {}).front();
    }

private slots:
    void every_hash_holds_data() {
        QTest::addColumn<QString>("head");
        QTest::newRow("case.ductus") << "1154aba879f262c4478abae75f686e65d55722d8b20f6906414bfe5f4d7e6bd1";
        QTest::newRow("encoded.ductus") << "a8a00944543086bb358eb42fb207b6c67cf2cce02dbb064bb54e72af2782430f";
        QTest::newRow("notes.ductus") << "a39222ea6404e35c46c8c6e6d09dc6afc9759e2ccaa3129d22c06ec1916df8b8";
    }

    void every_hash_holds() {
        QFETCH(QString, head);
        const SecondVersionCase stored(QTest::currentDataTag());
        const CheckResult checked = check_case(stored.workspace, {});
        QCOMPARE(checked.mismatches, QStringList());
        QCOMPARE(checked.log_head, head);
    }

    void its_findings_are_read_and_its_model_scores_as_it_did() {
        const SecondVersionCase stored("case.ductus");
        const std::vector<PastFinding> findings = past_findings(stored.workspace, {});
        QCOMPARE(findings.size(), 3);
        QCOMPARE(findings[0].attribution.value().ranking.front().probability, 0.9999743748067098);
        QCOMPARE(findings[1].verification.value().trials.cllr, 0.13882770469731673);
        QVERIFY(std::abs(fresh_score_of_note(stored.workspace) - score_of_note) < 1e-3);
    }

    void its_encoder_runs_without_the_folder() {
        const SecondVersionCase stored("encoded.ductus");
        QVERIFY(std::abs(fresh_score_of_note(stored.workspace) - 10.01901912689209) < tolerance_for_encoders);
    }

    void what_the_examiner_added_is_read() {
        const SecondVersionCase stored("notes.ductus");
        QCOMPARE(chosen_question(stored.workspace), Question::FewSuspects);
        QCOMPARE(case_scale(stored.workspace), "cautious");
        QCOMPARE(document_annotation(stored.workspace, "note-1"), (Annotation{.reference = "AB/1", .reviewed = true}));
        QCOMPARE(list_categories(stored.workspace), QStringList{"opening"});
        QCOMPARE(case_coding(stored.workspace, {}).spans.size(), 2);
        QCOMPARE(list_contrasts(stored.workspace).size(), 1);
        QCOMPARE(pinned_habits(stored.workspace, {}).size(), 1);
        QCOMPARE(saved_comparisons(stored.workspace, {}).size(), 1);
        QCOMPARE(list_experiments(stored.workspace).at(0).finished, 2);
        QCOMPARE(past_findings(stored.workspace, {}).at(0).links.at(0).second, "note-2");
        redo_edit(stored.workspace);
        QCOMPARE(read_document(stored.workspace, "note-2").exclusions.at(0).span, (Span{0, 11}));
    }

    void a_model_file_scores_as_it_did() {
        const testing::CaseFixture fixture;
        fixture.import_paths({testing::source_path("resources/sample/questioned.jsonl")});
        import_model(fixture.workspace, fixture.write("m.safetensors", second_version_bytes("model.safetensors")), {},
                     {});
        QVERIFY(std::abs(fresh_score_of_note(fixture.workspace) - score_of_note) < 1e-3);
    }
};

DUCTUS_TEST(SecondVersionTest)
#include "second_version_test.moc"

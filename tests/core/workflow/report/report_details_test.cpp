#include "core/report/compose.h"
#include "core/workflow/edit/joining.h"
#include "core/workflow/explore/comparisons.h"
#include "core/workflow/findings/past_findings.h"
#include "core/workflow/models/training.h"
#include "core/workflow/report/reporting.h"
#include "tests/core/workflow/case_fixture.h"
#include "tests/support/synthetic_writers.h"
#include "tests/support/test.h"

using namespace ductus;

class ReportDetailsTest : public QObject {
    Q_OBJECT

private slots:
    void each_result_has_its_habits_and_a_long_text_is_explained_as_far_as_it_is_printed() {
        testing::CaseFixture held;
        testing::SyntheticWriters writers;
        std::vector<Document> documents = writers.documents(0, 3, 8, 200);
        documents.push_back(writers.document(1, 25'000, Role::Questioned));
        for (const char* id : {"a", "b"})
            documents.emplace_back(writers.document(0, 150, Role::Questioned)).id = id;
        held.import_documents(documents);
        join_documents(held.workspace, {"a", "b"}, "One envelope");
        train_model(held.workspace, {}, {});

        const Report report = gather_report(held.workspace, {}, {});
        const DocumentFindings& book = report.findings.at(0);
        const DocumentFindings::Detail& opening = book.detail.value();
        QCOMPARE(book.attribution.words, 25'000);
        QVERIFY(opening.is_abridged && opening.lime && opening.shap);
        QVERIFY(opening.document.text.size() <= printed_characters && opening.document.text.size() > 29'900);
        QVERIFY(documents.at(24).text.startsWith(opening.document.text + ' '));
        for (const FindingRecord& stored : list_findings(held.workspace))
            QVERIFY(stored.kind != FindingKind::Explanation || stored.document == "a+1");

        const DocumentFindings::Detail& joined = report.findings.at(1).detail.value();
        QVERIFY(!joined.is_abridged);
        QCOMPARE(joined.contrast.value().sides.at(1).words, 1600);
        std::vector<int> differing(joined.contrast.value().sides.size());
        for (const ContrastRow& row : joined.contrast.value().rows)
            for (const int side : row.sides_that(Agreement::Differs))
                differing.at(std::size_t(side)) += int(row.is_telling());
        QVERIFY(differing[1] < std::min(differing[2], differing[3]));
        QCOMPARE(report.openings.size(), 2);
        QVERIFY(report.openings[1].text.size() < 55 &&
                documents.back().text.startsWith(report.openings[1].text.chopped(2)));
    }

    void a_result_says_why_its_habits_are_missing() {
        testing::CaseFixture held;
        testing::SyntheticWriters writers;
        std::vector<Document> documents = writers.documents(0, 2, 6, 100);
        documents.push_back(writers.document(0, 100, Role::Questioned));
        held.import_documents(documents);
        train_model(held.workspace, {}, {});
        save_variant_set(held.workspace, {"runaway", {{"((.+)+)+#", "x"}, SearchKind::Pattern}});
        const DocumentFindings::Detail detail = gather_report(held.workspace, {}, {}).findings.at(0).detail.value();
        QVERIFY(!detail.contrast && detail.uncontrasted.contains("too many ways"));
        QVERIFY(contrast_each({&documents.back(), 1}, {writers.documents(0, 1, 6, 100), 0, 6}, {}, {}).empty());
    }

    void a_results_habits_are_counted_in_all_of_a_large_reference() {
        testing::CaseFixture held;
        testing::SyntheticWriters writers;
        std::vector<Document> documents = writers.documents(1, 7, 9, 1000, Role::Reference);
        std::ranges::move(writers.documents(0, 1, 8, 200), std::back_inserter(documents));
        documents.push_back(writers.document(0, 150, Role::Questioned));
        held.import_documents(documents);
        train_model(held.workspace, {}, {});
        const Report report = gather_report(held.workspace, {}, {});
        QCOMPARE(report.findings.at(0).detail.value().contrast.value().sides.back().words, 54'000);
    }
};

DUCTUS_TEST(ReportDetailsTest)
#include "report_details_test.moc"

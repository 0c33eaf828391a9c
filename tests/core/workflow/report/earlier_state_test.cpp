#include "core/workflow/case/checking.h"
#include "core/workflow/edit/cutting.h"
#include "core/workflow/edit/editing.h"
#include "core/workflow/edit/joining.h"
#include "core/workflow/findings/conclusions.h"
#include "core/workflow/findings/timelines.h"
#include "core/workflow/models/training.h"
#include "core/workflow/private/store.h"
#include "core/workflow/report/reproduction/earlier_state.h"
#include "tests/core/workflow/case_fixture.h"
#include "tests/support/forgery.h"
#include "tests/support/synthetic_writers.h"

using namespace ductus;

class EarlierStateTest : public QObject {
    Q_OBJECT

    static QString head_of(const testing::CaseFixture& held) { return list_log(held.workspace).back().sha256; }

    static QString in_words(const std::vector<Reproduction::Remark>& remarks) {
        QStringList lines;
        for (const auto& [subject, detail] : remarks)
            lines << subject + ": " + detail;
        return lines.join('\n');
    }

    static Reproduction reproduce(const testing::CaseFixture& held, const QString& head) {
        return reproduce_case(held.workspace, default_tolerance, {}, head);
    }

    /// The findings are two attributions, a verification and a timeline.
    static void work_on(const testing::CaseFixture& held) {
        testing::SyntheticWriters writers;
        std::vector<Document> documents = writers.documents(0, 2, 6, 90);
        documents.push_back({.id = "q1", .role = Role::Questioned, .text = writers.text(0, 60)});
        documents.push_back({.id = "q2", .role = Role::Questioned, .text = writers.text(1, 60)});
        held.import_documents(documents);
        cut_documents(held.workspace, {"text-1"}, 40);
        train_model(held.workspace, {.seed = 7}, {});
        attribute_documents(held.workspace, {}, {}, false, {});
        verify_documents(held.workspace, {}, {"q1"}, "Writer 000", {});
        trace_timeline(held.workspace, {"Writer 000", "Writer 001", {}}, {});
    }

    /// The passages are undone, and other documents get their numbers.
    static void move_on(const testing::CaseFixture& held) {
        undo_edit(held.workspace);
        redo_edit(held.workspace);
        undo_edit(held.workspace);
        held.import_documents({{.id = "late",
                                .role = Role::Known,
                                .author = "Writer 001",
                                .text = testing::SyntheticWriters(3).text(1, 90)}});
        add_exclusion(held.workspace, "q1", {{0, 20}, "test"});
        withdraw_documents(held.workspace, {"text-7"}, "test");
        train_model(held.workspace, {.seed = 7}, {});
        attribute_documents(held.workspace, {}, {}, false, {});
    }

    static std::vector<Document> all_documents(const Workspace& workspace) {
        Transaction transaction = begin_reading(workspace);
        return load_documents(transaction, DocumentSet::Present, {});
    }

private slots:
    void findings_reproduce_from_their_head_after_edits_imports_and_retraining() {
        const testing::CaseFixture held;
        work_on(held);
        const QString head = head_of(held);
        const auto documents = list_documents(held.workspace, true).size();
        move_on(held);
        QCOMPARE(list_models(held.workspace).size(), 1);
        const QByteArray before = held.bytes();
        const Reproduction then = reproduce(held, head);
        QCOMPARE(in_words(then.differences) + in_words(then.not_reproduced), "");
        QCOMPARE(then.documents.reproduced, documents);
        QCOMPARE(then.identical_models, 1);
        QVERIFY(then.findings.total == 4 && then.findings.reproduced == 4);
        QVERIFY(reproduction_summary(then).join(' ').contains("records no report"));
        QVERIFY(held.bytes() == before);
        QCOMPARE(reproduce(held, {}).findings.reproduced, 2);
    }

    void a_finding_that_was_forged_before_the_head_is_recomputed_and_differs() {
        const testing::CaseFixture held;
        work_on(held);
        testing::forge(held.workspace.path(), "findings", 3, "result = json_set(result, '$.log10_lr', 3.5)");
        testing::forge(held.workspace.path(), "findings", 4,
                       "result = json_set(result, '$.messages[0].log10_lr', 3.5)");
        const QString head = head_of(held);
        move_on(held);
        const Reproduction then = reproduce(held, head);
        QVERIFY2(then.differences.size() == 2 && in_words(then.differences).count("log10_lr is stored as 3.5") == 2,
                 qPrintable(in_words(then.differences)));
    }

    void what_was_forged_after_the_head_is_named_and_so_is_what_that_prevents() {
        const testing::CaseFixture held;
        work_on(held);
        const QString head = head_of(held);
        testing::forge(held.workspace.path(), "findings", 1, "author = 'Somebody'");
        const Reproduction then = reproduce(held, head);
        QVERIFY(then.differences.size() == 1 && in_words(then.differences).startsWith("Finding 1: Log entry"));
        QCOMPARE(then.findings.reproduced, 3);
        testing::forge(held.workspace.path(), "documents", 2, "author = 'Somebody'");
        const Reproduction later = reproduce(held, head);
        QVERIFY(in_words(later.differences).contains("Document 2: Log entry"));
        QVERIFY(in_words(later.not_reproduced).contains("no finding was recomputed"));
    }

    void replaced_weights_that_cannot_be_rebuilt_leave_their_findings_unconfirmed() {
        const testing::CaseFixture held;
        work_on(held);
        testing::forge(held.workspace.path(), "models", 1,
                       "settings = json_set(settings, '$.mask', 'posnoise', '$.tagger', '/gone/x')");
        const QString head = head_of(held);
        withdraw_documents(held.workspace, {"text-7"}, "test");
        train_model(held.workspace, {.method = "ensemble", .label = "ensemble"}, {});
        const Reproduction then = reproduce(held, head);
        QCOMPARE(in_words(then.differences), "");
        QCOMPARE(in_words(then.not_reproduced).count("replaced its weights"), 3);
    }

    void every_entry_of_any_run_of_edits_shows_the_documents_of_its_time() {
        for (const int seed : {1, 2, 3}) {
            const testing::CaseFixture held;
            testing::SyntheticWriters writers;
            held.import_documents(writers.documents(0, 1, 8, 40));
            Random random(seed);
            std::map<QString, std::vector<Document>> states;
            for (int step = 0; step < 30; ++step) {
                const std::vector<Document> present = all_documents(held.workspace);
                states[head_of(held)] = present;
                const auto any = [&] { return present[std::size_t(random.uniform() * double(present.size()))].id; };
                const std::array<std::function<void()>, 8> moves{
                    [&] { undo_edit(held.workspace); },
                    [&] { undo_edit(held.workspace); },
                    [&] { undo_edit(held.workspace); },
                    [&] { redo_edit(held.workspace); },
                    [&] { cut_documents(held.workspace, {any()}, 20); },
                    [&] {
                        join_documents(held.workspace, {any(), any()});
                    },
                    [&] { assign_documents(held.workspace, {any()}, {.genre = QString::number(step)}); },
                    [&] { held.import_documents(writers.documents(0, 1, 1, 40)); }};
                attempt(moves[std::size_t(random.uniform() * moves.size())]);
            }
            QVERIFY(states.size() > 10);
            for (const auto& [head, documents] : states) {
                const auto view = Workspace::open(held.workspace.path(), Workspace::Access::ReadOnly);
                Reproduction noted;
                QVERIFY(rewind_case(*view, check_case(*view, {}, head).earlier_head.value(), noted));
                QVERIFY(all_documents(*view) == documents);
                const Reproduction then = reproduce(held, head);
                QCOMPARE(in_words(then.differences) + in_words(then.not_reproduced), "");
            }
        }
    }
};

DUCTUS_TEST(EarlierStateTest)
#include "earlier_state_test.moc"

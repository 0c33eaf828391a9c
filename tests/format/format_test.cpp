#include "core/casefile/database.h"
#include "core/casefile/schema.h"
#include "core/workflow/analysis.h"
#include "core/workflow/model_files.h"
#include "tests/core/workflow/case_fixture.h"
#include "tests/support/file_bytes.h"

using namespace ductus;

/// Files of every format version stay usable, and their hashes can be verified without Ductus.
class FormatTest : public QObject {
    Q_OBJECT

    static QString fixture_path(std::uint32_t version, const QString& name) {
        return testing::source_path(QString("tests/format/version-%1/%2").arg(QString::number(version), name));
    }

    static QString verdict_of_python(const QString& path) {
        QProcess python;
        python.start("python3", {testing::source_path("tests/format/verify_case.py"), path});
        python.waitForFinished();
        return QString::fromUtf8(python.readAllStandardOutput() + python.readAllStandardError()).trimmed();
    }

private slots:
    void a_case_of_each_version_is_intact_and_draws_conclusions() {
        for (std::uint32_t version = 1; version <= case_format_version; ++version) {
            const auto workspace = Workspace::open(fixture_path(version, "case.ductus"), Workspace::Access::ReadOnly);
            QCOMPARE(check_case(*workspace, {}).mismatches, QStringList());
            QCOMPARE(case_details(*workspace).title, "Format fixture");
            QVERIFY(read_document(*workspace, "ashcombe-01").text.startsWith("I have now had replies"));
            QCOMPARE(std::ranges::count(list_findings(*workspace), false, &FindingRecord::stale), 3);
            QCOMPARE(model_validation(*workspace, {}).candidates.size(), 2);
            QVERIFY(attribute_documents(*workspace, {}, {}, false, {}).front().words > 200);
            QVERIFY(!verify_documents(*workspace, {}, {}, "Miriam Ashcombe", {}).empty());
            QVERIFY(!explain_document(*workspace, {.document = "note-1"}, {}).units.empty());
            QVERIFY2(!has_unrecorded_work(*workspace), "the stored findings must be found and read");
            // This one is not stored, so it takes the stored weights.
            QCOMPARE(attribute_documents(*workspace, {}, {}, true, {}).front().ranking.front().author,
                     "Miriam Ashcombe");
        }
    }

    void a_model_file_of_each_version_loads_and_draws_conclusions() {
        const QDir versions(testing::source_path("tests/format"));
        const QStringList folders = versions.entryList({"version-*"});
        QVERIFY(!folders.isEmpty());
        for (const QString& folder : folders) {
            testing::CaseFixture fixture;
            fixture.import_paths({testing::source_path("resources/sample/questioned.jsonl")});
            import_model(fixture.workspace, versions.filePath(folder + "/model.safetensors"), {}, {});
            QCOMPARE(attribute_documents(fixture.workspace, {}, {"note-1"}, true, {}).front().ranking.front().author,
                     "Miriam Ashcombe");
        }
    }

    void the_manual_is_enough_to_verify_a_case_data() {
        QTest::addColumn<QByteArray>("sql");
        QTest::addColumn<QString>("named");
        const auto row = [](const char* sql, const char* named) { QTest::newRow(sql) << QByteArray(sql) << named; };
        row("SELECT 'nothing is changed'", "");
        row("UPDATE texts SET text = text || '.' WHERE document = 3", "documents 3");
        row("UPDATE chunks SET bytes = zeroblob(9) WHERE number = 1", "exhibits 1");
        row("UPDATE chunks SET bytes = zeroblob(9) WHERE number = (SELECT blob FROM models)", "models 1");
        row("DELETE FROM findings WHERE number = 2", "findings 2");
        row("UPDATE log SET time = '1999' WHERE number = 4", "log 4");
    }

    void the_manual_is_enough_to_verify_a_case() {
        QFETCH(QByteArray, sql);
        QFETCH(QString, named);
        const testing::Scratch scratch;
        const QString path =
            scratch.write("a.ductus", testing::bytes_in(fixture_path(case_format_version, "case.ductus")));
        // The present code adds an entry, with text that is not ASCII.
        set_case_details(*Workspace::open(path), {.title = "Zoë \"می‌روم\" 👩‍👩‍👧\n"});
        Database(path).execute(sql.constData());
        const CheckResult checked = check_case(*Workspace::open(path), {});
        QCOMPARE(checked.mismatches.isEmpty(), named.isEmpty());
        QCOMPARE(verdict_of_python(path), named.isEmpty() ? checked.log_head : named);
    }
};

DUCTUS_TEST(FormatTest)
#include "format_test.moc"

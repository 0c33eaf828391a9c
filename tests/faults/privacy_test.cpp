#include "core/ingest/driver/file_bytes.h"
#include "tests/faults/small_case.h"
#include "tests/support/run_ductus.h"
#include "tests/support/zip_tool.h"

using namespace ductus;

/// Nothing of a case's texts may be left anywhere but in the case and in what the examiner exports.
class PrivacyTest : public QObject {
    Q_OBJECT

    testing::Scratch scratch;
    const QString secret = "zqxsecret";

    QStringList files_holding_the_secret() const {
        const QByteArray as_utf16(reinterpret_cast<const char*>(secret.utf16()), 2 * secret.size());
        QStringList holders;
        for (QDirIterator file(scratch.path({}), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
             file.hasNext();) {
            const QString name = QDir(scratch.path({})).relativeFilePath(file.next());
            if (const QByteArray bytes = scratch.read(name);
                bytes.contains(secret.toUtf8()) || bytes.contains(as_utf16))
                holders << name;
        }
        return holders;
    }

private slots:
    void initTestCase() {
        for (const char* name : {"HOME", "TMPDIR", "SQLITE_TMPDIR", "XDG_CONFIG_HOME", "XDG_CACHE_HOME",
                                 "XDG_DATA_HOME", "XDG_STATE_HOME", "XDG_RUNTIME_DIR"}) {
            QDir().mkdir(scratch.path(name), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
            qputenv(name, QFile::encodeName(scratch.path(name)));
        }
    }

    void a_whole_case_leaves_its_texts_nowhere_else() {
        std::vector<Document> documents = testing::small_case_documents();
        for (Document& document : documents)
            document.text += ' ' + secret;
        const QString archive =
            testing::zip_paths(scratch.path("in.zip"), {scratch.write_json_lines("texts.jsonl", documents)});
        const QString path = scratch.path("a.ductus");
        const std::vector<QStringList> commands{{"new", path},
                                                {"import", path, archive},
                                                {"train", path},
                                                {"explain", path, "--doc", "q", "--with", "shap"},
                                                {"report", path, "-o", scratch.path("report.pdf")},
                                                {"reproduce", path}};
        for (const QStringList& arguments : commands) {
            const testing::Run run = testing::run_ductus(arguments);
            QVERIFY2(run.status == 0 && !run.errors.contains(secret.toUtf8()), run.errors.constData());
        }
        for (const char* own : {"texts.jsonl", "in.zip", "report.pdf"})
            QVERIFY(QFile::remove(scratch.path(own)));
        QCOMPARE(files_holding_the_secret(), QStringList{"a.ductus"});
        QCOMPARE(testing::files_in(scratch.path("TMPDIR")), QStringList());
        for (const LogEntry& entry : list_log(*Workspace::open(path)))
            QVERIFY(!entry.details.contains(secret));
    }

    /// A file that has no name cannot outlive a crash.
    void what_is_unpacked_for_a_library_has_no_name_in_the_temporary_folder() {
        QTemporaryFile probe;
        if (!probe.open() || !testing::files_in(scratch.path("TMPDIR")).isEmpty())
            QSKIP("this system has no nameless files");
        FileBytes bytes;
        bytes.append(secret.toUtf8());
        bytes.seal();
        QFile unpacked(bytes.local_file());
        QVERIFY(unpacked.open(QFile::ReadOnly));
        QCOMPARE(unpacked.readAll(), secret.toUtf8());
        QCOMPARE(testing::files_in(scratch.path("TMPDIR")), QStringList());
    }
};

DUCTUS_TEST(PrivacyTest)
#include "privacy_test.moc"

#include "core/base/random.h"
#include "core/workflow/edit/annotating.h"
#include "core/workflow/edit/editing.h"
#include "core/workflow/explore/coding.h"
#include "core/workflow/explore/comparisons.h"
#include "core/workflow/explore/contrasts.h"
#include "core/workflow/explore/habits.h"
#include "core/workflow/findings/conclusions.h"
#include "core/workflow/findings/timelines.h"
#include "core/workflow/models/training.h"
#include "core/workflow/report/case_pseudonyms.h"
#include "core/workflow/report/reporting.h"
#include "tests/core/workflow/case_fixture.h"
#include "tests/support/pdf_tools.h"
#include "tests/support/run_ductus.h"
#include "tests/support/synthetic_writers.h"

using namespace ductus;

namespace {

/// Each invented person is known to the case in one way only, and is then named in its texts and fields.
class PlantedCase : public testing::CaseFixture {
public:
    explicit PlantedCase(int seed) : random_(seed) {
        for (QString& person : people_)
            person = invented_word() + ' ' + invented_word();
        folder_ = "R v " + people_[Defendant] + '/' + invented_word() + '/';
        import_documents(documents(), folder_ + invented_word() + ".jsonl");
        import_messages();
        edit();
        explore();
        train_model(workspace, {.label = "for-" + people_[Owner].section(' ', 1).toLower()}, {});
        trace_timeline(workspace, {people_[Owner], people_[Other]}, {});
        fill_form();
        case_file = write(folder_ + invented_word() + ".ductus", bytes());
    }

    /// In lower case. Any spelling of a planted word, and either half of one, holds one of these.
    QStringList traces;
    QString case_file;

private:
    enum Person { Owner, Other, Third, Claimed, Corrected, Withdrawn, Sender, Recipient, Silent, Defendant, Count };

    QString invented_word() {
        const auto half = [&] {
            QString letters;
            for (const QStringView from : {u"kvzx", u"aoiy", u"qxzj", u"aoiy", u"kvzj"})
                letters += from[qsizetype(random_.below(4))];
            traces << letters;
            return letters;
        };
        QString word = half() + "ü";
        word += half();
        word[0] = word[0].toUpper();
        return word;
    }

    QString mention() {
        QString name = people_[random_.below(Count)];
        switch (random_.below(7)) {
        case 0:
            return name.toUpper();
        case 1:
            return name.replace("ü", "ue");
        case 2:
            return QString::fromUtf8(name.toUtf8().toPercentEncoding());
        case 3:
            return name.replace("ü", "ü-\n");
        case 4:
            return name.section(' ', 0, 0).toLower();
        case 5:
            return name.section(' ', 1) + "'s";
        default:
            return name;
        }
    }

    QString remark() { return "Said by " + mention() + " of " + mention() + '.'; }

    std::vector<Document> documents() {
        testing::SyntheticWriters writers;
        const auto text_by = [&](int writer) {
            // A writer who always cuts the same name makes its pieces into habits.
            QString text = QString(people_[writer]).replace("ü", "ü-\n") + ". ";
            for (int i = 0; i < 3; ++i)
                text += writers.text(writer, 70) + ' ' + remark() + ' ';
            return text;
        };
        std::vector<Document> made;
        made.reserve(40);
        for (int i = 0; i < 3 * 12; ++i)
            made.push_back({.id = "k" + QString::number(i),
                            .role = Role::Known,
                            .author = people_[i == 0 ? Corrected : i % 3],
                            .text = text_by(i % 3)});
        for (int i = 0; i < 3; ++i) {
            questioned_ << invented_word();
            made.push_back({.id = questioned_.back(),
                            .role = Role::Questioned,
                            .date = QString("2020-01-0%1").arg(i + 1),
                            .claimed = people_[i == 2 ? Claimed : Owner],
                            .text = text_by(i % 2) + "Ask Tarquinia on 07700 900 123."});
        }
        traces << "900123";
        made.push_back({.id = "w", .role = Role::Known, .author = people_[Withdrawn], .text = text_by(2)});
        return made;
    }

    void import_messages() {
        const QString mail = QString("From: =?utf-8?b?%1?= <a1@example.org>\nTo: \"%2\" <b2@example.org>\n"
                                     "Subject: Hello\nMessage-ID: <1@example.org>\n\nSee you at the usual place.\n")
                                 .arg(people_[Sender].toUtf8().toBase64(), people_[Recipient]);
        const QByteArray chat = "25/01/2020, 10:00 - +44 7700 900123: Are you there?\n"
                                "25/01/2020, 10:05 - +44 7700 900123: Answer me.\n"
                                "25/01/2020, 10:09 - +44 7700 900123: Now.\n";
        import_paths({write(folder_ + "1.eml", mail.toUtf8()),
                      write(folder_ + "WhatsApp Chat with " + people_[Silent] + ".txt", chat)});
    }

    void edit() {
        assign_documents(workspace, {"k0"}, {.author = people_[Owner]});
        assign_documents(workspace, {"k1"}, {.group = mention(), .genre = mention()});
        withdraw_documents(workspace, {"w"}, remark());
        add_exclusion(workspace, "k2", {{100, 110}, remark()});
        annotate_documents(workspace, {questioned_[0]}, {mention().simplified(), remark()});
        set_case_details(workspace, {"About " + mention(), mention(), "Dr Quill", remark()});
    }

    void explore() {
        const QString first_name = people_[Owner].section(' ', 0, 0);
        const std::vector<CodedPlace> place{{questioned_[0], {0, 6}}};
        tag_places(workspace, place, "like " + first_name, remark());
        pin_habit(workspace, {questioned_[0], first_name, remark()});
        pin_habit(workspace, {questioned_[0], "said", remark()});
        save_variant_set(workspace, {first_name, {{first_name, "said"}}});
        save_comparison(workspace, {{"doc:" + questioned_[0]}, {"author:" + people_[Owner]}, remark()}, {});
        save_contrast(workspace, {{"role:questioned"}, {}, {}, {}, remark()}, {});
    }

    void fill_form() {
        ReportForm form{.documents = {questioned_[0], questioned_[1]}};
        for (QString* text : {&form.qualifications, &form.instructions, &form.population, &form.assumptions,
                              &form.opinion, &form.dictation.grounds, &form.drafting.grounds})
            *text = remark() + " See " + questioned_[1] + " in " + path(folder_);
        form.own_sections.push_back({mention(), remark()});
        set_report_form(workspace, form);
    }

    Random random_;
    std::array<QString, Count> people_;
    QString folder_;
    QStringList questioned_;
};

/// All that a reader could get out of a report, in lower case and with no white space.
QString exported_content(const PlantedCase& planted, const QString& name, const QString& option) {
    const QString file = planted.path(name);
    const testing::Run run = testing::run_ductus({"report", planted.case_file, "-o", file, option});
    if (run.status != 0)
        QTest::qFail(run.errors.constData(), __FILE__, __LINE__);
    QString content;
    if (name.endsWith(".pdf")) {
        content = testing::pdf_text(file) + testing::poppler("pdfinfo", {file}) +
                  testing::poppler("pdfinfo", {"-meta", file}) +
                  testing::poppler("qpdf", {"--json", "--json-key=outlines", file});
    } else if (name.endsWith(".zip") || name.endsWith(".docx")) {
        testing::poppler("python3", {"-m", "zipfile", "-e", file, file + ".d"});
        for (QDirIterator member(file + ".d", QDir::Files, QDirIterator::Subdirectories); member.hasNext();)
            if (const QString path = QDir(planted.path("")).relativeFilePath(member.next()); !path.endsWith(".png"))
                content += path + planted.read(path);
    } else {
        content = planted.read(name);
    }
    // Markup may divide a word, or hold one.
    return testing::without_spaces(content + QString(content).remove(QRegularExpression("<[^<>]*>"))).toLower();
}

} // namespace

class PlantedNamesTest : public QObject {
    Q_OBJECT

private slots:
    void no_format_keeps_a_trace_data() {
        QTest::addColumn<int>("seed");
        QTest::addColumn<QStringList>("formats");
        QTest::newRow("1") << 1 << QStringList{"pdf", "docx", "html", "json", "zip", "csv"};
        QTest::newRow("2") << 2 << QStringList{"html", "json"};
    }

    void no_format_keeps_a_trace() {
        QFETCH(int, seed);
        QFETCH(QStringList, formats);
        const PlantedCase planted(seed);
        const QString with_names = exported_content(planted, "true.html", "--true-names");
        // The ten people's words come first.
        for (const QString& trace : planted.traces.first(10 * 4))
            QVERIFY2(with_names.contains(trace), qPrintable(trace));
        for (const QString& format : formats) {
            const QString content = exported_content(planted, "r." + format, "--pseudonyms");
            QVERIFY2(content.contains("person1"), qPrintable(format));
            QStringList leaks;
            for (const QString& trace : planted.traces)
                if (const qsizetype at = content.indexOf(trace); at >= 0)
                    leaks << content.mid(at - 50, 80);
            QVERIFY2(leaks.isEmpty(), qPrintable(format + ":\n" + leaks.join('\n')));
        }
    }

    void a_title_that_was_the_name_of_the_case_file_is_hidden() {
        const testing::CaseFixture renamed;
        set_case_details(renamed.workspace, {"holloway"});
        QCOMPARE(case_pseudonyms(renamed.workspace, {}).hide("holloway"), "File 2");
    }

    void former_titles_and_references_are_hidden_since_the_log_prints_them() {
        const testing::CaseFixture retitled;
        set_case_details(retitled.workspace, {"holloway"});
        set_case_details(retitled.workspace, {"R v Hoxley", "R v Tamblin"});
        set_case_details(retitled.workspace, {"The letter case", "12"});
        const Pseudonyms pseudonyms = case_pseudonyms(retitled.workspace, {});
        for (const char* name : {"holloway", "Hoxley", "Tamblin"})
            QVERIFY2(!pseudonyms.hide(name).contains(name), name);
    }

    void files_that_are_no_exhibits_are_hidden_too() {
        const testing::CaseFixture known;
        const auto run = [&](const QString& command, const QStringList& arguments) {
            return testing::run_ductus(QStringList{command, known.path("a.ductus")} + arguments).status;
        };
        const QByteArray wording = "Please find the parcel at the depot, and sign for it before the van leaves today.";
        known.write("inbox/letter.txt", wording + " I think that it is late.");
        known.write("inbox/snodgrass.docx", "PK\3\4 cut short");
        QCOMPARE(run("import", {known.path("inbox"), "--role", "questioned"}), 3);
        QCOMPARE(run("exclude-template", {known.write("brontle/quaggish.txt", wording)}), 0);
        QCOMPARE(run("pin", {"--habit", "late"}), 0);
        QCOMPARE(run("report", {"-o", known.path("true.html")}), 0);
        QCOMPARE(run("report", {"-o", known.path("hidden.html"), "--pseudonyms"}), 0);
        for (const char* name : {"snodgrass", "brontle", "quaggish"})
            QVERIFY2(known.read("true.html").contains(name) && !known.read("hidden.html").contains(name), name);
    }

    void a_name_that_the_case_does_not_know_is_listed_until_it_is_hidden() {
        const PlantedCase planted(3);
        const auto remaining = [&](const QStringList& options) {
            QStringList words;
            const QJsonObject shown =
                testing::run_ductus(QStringList{"pseudonyms", planted.case_file, "--json"} + options).json();
            for (const QJsonValue one : shown["remaining"].toArray())
                words << one["word"].toString();
            return words;
        };
        const QStringList before = remaining({});
        QVERIFY2(before.contains("Tarquinia") && !before.contains("Ductus"), qPrintable(before.join(' ')));
        const QStringList after = remaining({"--hide", "Tarquinia"});
        QVERIFY(after.contains("Quill") && !after.contains("Tarquinia"));
    }
};

DUCTUS_TEST(PlantedNamesTest)
#include "planted_names_test.moc"

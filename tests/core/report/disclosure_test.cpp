#include "core/base/save_file.h"
#include "core/presentation/wording/strength.h"
#include "core/report/compose.h"
#include "core/report/doubts.h"
#include "core/report/sections/composer.h"
#include "core/report/table_files.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

#include <sys/resource.h>

#include <csignal>

using namespace ductus;

/// What the summary says, and what the examiner cannot keep out of a report.
class DisclosureTest : public QObject {
    Q_OBJECT

    static DocumentFindings weighed(const QString& id, double ratio) {
        return {
            {.fields = {.id = id, .role = Role::Questioned}},
            {.document = id, .words = 900, .ranking = {{"Zed", 0.87, 3}, {"Ada", 0.13, 1}}, .decision = "Zed"},
            {{.document = id, .author = "Zed", .rung_words = 800, .log10_lr = std::log10(ratio), .rivals = {"Ada"}}}};
    }

    static Report report_of(std::vector<DocumentFindings> findings) {
        const ModelRecord model{.label = "first", .primary = true};
        Report report{.models = {model}, .model = model, .findings = std::move(findings)};
        for (const DocumentFindings& one : report.findings)
            report.documents.push_back(one.record);
        return report;
    }

    static QString rows_text(const DataTable& table) {
        QString text;
        for (const std::vector<DataCell>& row : table.rows) {
            for (const DataCell& cell : row)
                text += cell.text + '|';
            text += '\n';
        }
        return text;
    }

    static QString words_of(const std::vector<block::Any>& blocks) {
        QString text;
        for (const block::Any& block : blocks) {
            if (const auto* paragraph = std::get_if<block::Paragraph>(&block))
                text += paragraph->text + '\n';
            else if (const auto* bullets = std::get_if<block::Bullets>(&block))
                text += bullets->items.join('\n') + '\n';
            else if (const auto* table = std::get_if<DataTable>(&block))
                text += rows_text(*table);
        }
        return text;
    }

    static QString summary_of(const Report& report) { return words_of(compose_report(report).first_page); }
    static QString body_of(const Report& report) { return words_of(compose_report(report).blocks); }

private slots:
    void the_summary_gives_strength_and_leaves_the_ranking_to_the_body() {
        Report report = report_of({weighed("letter", 40)});
        report.findings.front().detail.emplace(DocumentFindings::Detail{});
        const QString summary = summary_of(report);
        QVERIFY(summary.contains("about 40 times more probable if Zed wrote the text than if Ada wrote it"));
        QVERIFY(summary.contains("moderate support") && summary.contains("Ada and Zed"));
        QVERIFY(!summary.contains("87%") && !summary.contains("points to"));
        QVERIFY(body_of(report).contains("Zed|87%|"));
    }

    void many_results_are_counted_by_their_strength() {
        std::vector<DocumentFindings> findings;
        findings.reserve(20);
        for (int i = 0; i < 20; ++i)
            findings.push_back(weighed(QString::number(i), std::array{500.0, 30.0, 11.0, 1.5, 0.2}[i % 5]));
        findings[0].verifications.clear();
        findings[1].verifications.front().log10_lr.reset();
        QCOMPARE(rows_text(compose_report(report_of(findings)).tables.at(1).table),
                 "moderately strong support that the candidate wrote the document|3|\n"
                 "moderate support that the candidate wrote the document|7|\n"
                 "no support for either|4|\n"
                 "weak support that someone else wrote it|4|\n"
                 "none given, because it would not be reliable|1|\n"
                 "none given, because no candidate stood out or was put forward|1|\n");
    }

    void a_ratio_misleads_once_it_gives_weak_support_to_the_false_side() {
        const auto rates = misleading_rates(
            {.same_author_log_lrs = {-1, -0.2, 0, 1, 2}, .different_author_log_lrs = {-2, 0.2, 0.4, 1}}, "standard");
        QCOMPARE(rates.value().false_support, 0.5);
        QCOMPARE(rates.value().false_doubt, 0.2);
    }

    void the_summary_says_how_often_the_method_misled() {
        Report report = report_of({weighed("letter", 40)});
        report.validation.lengths = {{.words = 800,
                                      .ratios = {.same_author = 2, .different_author = 4},
                                      .same_author_log_lrs = {1, 2},
                                      .different_author_log_lrs = {-2, -1, 0, 1}}};
        QVERIFY(summary_of(report).contains(
            "the wrong person in about 25% of 4 comparisons, and away from the true writer in none of 2."));
    }

    void a_rate_for_other_people_comes_with_their_number_and_its_limit() {
        Report report = report_of({weighed("letter", 40)});
        report.validation.candidates = {{"Ada"}, {"Zed"}};
        report.validation.lengths = {{.words = 800,
                                      .trials = 9,
                                      .outsiders_named = 0,
                                      .outsider_trials = 240,
                                      .ratios = {.same_author = 2, .different_author = 240, .different_writers = 15},
                                      .same_author_log_lrs = {1, 2},
                                      .different_author_log_lrs = {-2, -1},
                                      .outsider_writers = 12,
                                      .outsiders_named_limit = 0.22}};
        // Wilson's limit for none of n is z² / (n + z²): 3.84 / 18.84.
        QVERIFY(summary_of(report).contains("numbered 15, so the first rate could be as high as 20%."));
        QVERIFY(summary_of(report).contains(
            "none of 240 tests; as those writers numbered 12, the rate could be as high as 22%."));
        QVERIFY(body_of(report).contains("|0% (up to 22%; writers: 12)|240|"));
        QVERIFY(body_of(report).contains("|240|0% (up to 20%; writers: 15)|"));
        QVERIFY(table_as_csv(compose_report(report), "validation-names").contains(",0,240,"));
    }

    void a_reference_that_was_set_aside_reaches_the_first_page() {
        Report report = report_of({weighed("letter", 40)});
        report.validation.coverage = Coverage{.reference = ReferenceUse::Used, .controls = 36};
        QVERIFY(!summary_of(report).contains("set aside"));
        report.validation.coverage->reference = ReferenceUse::OtherLanguage;
        report.validation.trials = 9;
        QVERIFY(summary_of(report).contains("set aside: they are in another language"));
        QVERIFY(body_of(report).contains("tried on 36 control texts"));
    }

    void a_concern_about_a_text_stands_on_the_first_page_and_once_in_its_section() {
        Report report = report_of({weighed("letter", 40), weighed("note", 40)});
        report.findings.front().detail.emplace(DocumentFindings::Detail{});
        report.findings.front().attribution.concerns = {{"genre_mismatch", "=It is a threat."}};
        report.concerns = {{"genre_mismatch", true, "Some are threats.", "Misleads.", {"letter"}}};
        QVERIFY(summary_of(report).contains("Serious concern about letter: =It is a threat."));
        QCOMPARE(body_of(report).count("Serious concern: =It is a threat."), 1);
        QVERIFY(body_of(report).contains("Named: Zed|another genre|") &&
                !summary_of(report).contains("Some are threats."));
        QCOMPARE(table_as_csv(compose_report(report), "findings").count(",\"'=It is a threat.\"\r\n"), 1);
        report.findings.back().attribution.concerns = report.findings.front().attribution.concerns;
        QVERIFY(summary_of(report).contains("Serious concern about letter, note: another genre."));
    }

    void no_percentage_is_printed_beside_people_of_whom_none_is_named() {
        Report report = report_of({weighed("letter", 40)});
        report.findings.front().detail.emplace(DocumentFindings::Detail{});
        report.findings.front().attribution.decision.reset();
        QVERIFY(body_of(report).contains("Zed|+3.000|\nAda|+1.000|") && !body_of(report).contains("87%"));
        QVERIFY(table_as_csv(compose_report(report), "ranking").contains("\"Zed\",0.87,3"));
    }

    void a_result_that_points_to_someone_says_that_an_imitator_would_look_the_same() {
        Report report = report_of({weighed("letter", 40)});
        QCOMPARE(summary_of(report).count("imitated a candidate would look the same"), 1);
        QCOMPARE(body_of(report).count("imitated a candidate would look the same"), 1);
        report.findings = {weighed("letter", 0.1)};
        report.findings.front().attribution.decision.reset();
        QVERIFY(!summary_of(report).contains("would look the same") && summary_of(report).contains("imitate"));
    }

    void any_answer_but_no_is_a_limitation() {
        Report report = report_of({weighed("letter", 40)});
        report.form.dictation.answer = Answer::RuledOut;
        report.form.drafting.answer = Answer::Happened;
        report.form.shared_accounts.answer = Answer::Possible;
        const QString body = body_of(report);
        for (const char* stated : {"The examiner reports drafting by others.", "cannot rule out shared accounts.",
                                   "has not answered the question about machine assistance."})
            QVERIFY2(body.contains(stated), stated);
        QVERIFY(!body.contains("dictation"));
        QVERIFY(summary_of(report).contains(
            "reports drafting by others. Not ruled out: shared accounts, machine assistance."));
    }

    void limitations_follow_the_facts_of_the_case() {
        Report report = report_of({weighed("letter", 40)});
        const QStringList signs{"Fewer than 200 words could be analysed in: letter", "uneven: 60,000 words by Zed",
                                "dates from 2001 to 2001", "typed from an image", "someone else is named, or nobody"};
        for (const QString& sign : signs)
            QVERIFY2(!body_of(report).contains(sign.section(':', 0, 0)), qPrintable(sign));
        DocumentFindings& letter = report.findings.front();
        letter.attribution.words = 150;
        letter.attribution.decision.reset();
        letter.record.fields.date = "2015-03-01";
        letter.record.fields.transcriber = "A clerk";
        report.authors = {{"Ada", Role::Known, 1, 900}, {"Zed", Role::Known, 9, 60'000}};
        report.documents.push_back({.fields = {.role = Role::Known, .date = "2001"}});
        for (QString sign : signs)
            QVERIFY2(body_of(report).contains(sign.replace("60,000", QLocale().toString(60'000))), qPrintable(sign));
    }

    void a_documents_own_section_carries_the_doubts_about_it() {
        Report report = report_of({weighed("letter", 40)});
        report.findings.front().detail.emplace(DocumentFindings::Detail{});
        report.concerns = {{.serious = true, .summary = "Copied.", .risk = "Misleads.", .documents = {"other"}}};
        QVERIFY(summary_of(report).contains("put right. Copied."));
        QVERIFY(body_of(report).count("Copied. Misleads.") == 1 && !body_of(report).contains("too high"));
        report.concerns.front().documents.append("letter");
        report.findings.front().attribution.reason = Reason::TopicMayBeCause;
        QCOMPARE(body_of(report).count("Copied. Misleads."), 2);
        QCOMPARE(body_of(report).count("ratio may be too high"), 2);
    }

    void a_contrary_model_reaches_the_first_page() {
        Report report = report_of({weighed("letter", 40)});
        const auto other = [](double ratio) {
            return PastFinding{.record = {.kind = FindingKind::Verification, .model = "second", .document = "letter"},
                               .verification = weighed("letter", ratio).verifications.front()};
        };
        report.history = {other(5)};
        QVERIFY(!summary_of(report).contains("contrary"));
        report.history = {other(0.05)};
        QVERIFY(summary_of(report).contains(
            "contrary result. For letter, the model “second” gave: moderate support that someone other"));
        QVERIFY(body_of(report).contains(
            "second|letter|moderate support that someone other than Zed wrote it (ratio 1/20)|another model|"));
    }

    void stale_and_unchosen_findings_are_disclosed_and_never_current() {
        Report report = report_of({weighed("letter", 40)});
        report.history = {
            {.record = {.model = "first", .document = "letter", .stale = true},
             .attribution = Attribution{.decision = "Ada"}},
            {.record = {.model = "first", .document = "note"}, .attribution = Attribution{.decision = "Ada"}},
            {.record = {.kind = FindingKind::Series, .stale = true}, .links = {{"letter", "old", 0, 0, 2}}},
            {.record = {.kind = FindingKind::Series}, .links = {{"letter", "note", 400, 0, -1.5}}}};
        const QString body = body_of(report);
        QVERIFY(body.contains("letter|Named: Ada|stale|") && body.contains("note|Named: Ada|document not chosen|"));
        QVERIFY(body.contains("letter and old|moderately strong support for one writer|stale|") &&
                !body.contains("letter|old|"));
        QVERIFY(body.contains("letter|note|400|moderate support for two writers|1/31|"));
        QVERIFY(!table_as_csv(compose_report(report), "findings").contains("Ada"));
        report.history.back().links.front().scale = "cautious";
        QVERIFY(body_of(report).contains("letter|note|400|weak support for two writers|1/31|"));
    }

    void a_report_that_describes_no_habit_does_not_say_that_it_does() {
        Report report{.history = {{.record = {.kind = FindingKind::Series}, .links = {{"letter", "note"}}}}};
        QVERIFY(!summary_of(report).contains("It describes and compares"));
        report.comparisons.emplace_back();
        QVERIFY(summary_of(report).contains("It describes and compares"));
    }

    void like_findings_share_a_printed_row_and_are_exported_one_by_one() {
        Report report = report_of({weighed("letter", 40)});
        for (const auto& [document, named] : {std::pair{"a", "Ada"}, {"b", "Zed"}, {"c", "Ada"}})
            report.history.push_back(
                {.record = {.model = "first", .document = document}, .attribution = Attribution{.decision = named}});
        QVERIFY(body_of(report).contains("|first|a, c|Named: Ada|document not chosen|\n|first|b|Named: Zed|"));
        QVERIFY(!body_of(report).contains("A stale finding"));
        QCOMPARE(table_as_csv(compose_report(report), "other-findings").count("document not chosen"), 3);
    }

    void analyses_that_left_no_finding_are_listed_once() {
        Report report = report_of({weighed("letter", 40)});
        report.log = {{1, {}, LoggedAction("attribute-cancelled"), R"({"model":"m","documents":["a","b"]})"},
                      {2, {}, LoggedAction("verify-failed"), R"({"model":"m","documents":["a"],"message":"No room"})"},
                      {3,
                       {},
                       LoggedAction("explain-lead"),
                       R"({"model":"m","document":"a","with":"shap","author":"Zed","against":"Ada","lead":-0.5})"},
                      {4, {}, LoggedAction("search-cancelled"), "{}"},
                      {5, {}, LoggedAction("attribute-later"), "{}"}};
        const QString body = body_of(report);
        QVERIFY(body.contains("1||m|a, b|Ranking of the candidates (cancelled)|\n"
                              "2||m|a|Likelihood ratio (failed: No room)|\n"
                              "3||m|a|Explanation by SHAP of the lead of Zed over Ada, which was −0.500|\n"));
        QVERIFY(body.count("Ranking of the candidates (cancelled)") == 1 &&
                body.contains("Search of settings (cancelled)"));
        QVERIFY2(body.contains("5||attribute-later|"), "An action of a later version is shown as it is spelt.");
    }

    void the_summary_keeps_every_grave_limitation_and_names_the_documents() {
        Report report = report_of({weighed("letter", 40), weighed("note", 0.02)});
        report.findings.front().attribution.words = 90;
        report.findings.front().attribution.closed = true;
        report.findings.front().attribution.reason = Reason::TopicMayBeCause;
        report.concerns = {{.serious = true}};
        report.history = {{.record = {.stale = true}}};
        const QString summary = summary_of(report);
        for (const char* stated :
             {"few habits. This concerns letter.", "weakens or points another way. This concerns letter.",
              "disguise their style", "1/50 points away from the candidate"})
            QVERIFY2(summary.contains(stated), stated);
    }

    void a_ratio_that_is_held_down_is_not_blamed_on_topic() {
        Report report = report_of({weighed("letter", 9)});
        report.findings.front().verifications.front().held_down = true;
        QString said;
        for (const Limitation& limitation : limitations_of(report))
            said += limitation.text;
        QVERIFY(said.contains("match the candidate as well by chance, for: letter."));
        QVERIFY(!said.contains("subject hidden"));
    }

    void the_summary_states_the_alternative_that_was_weighed() {
        Report report = report_of({weighed("letter", 9)});
        Verification& verification = report.findings.front().verifications.front();
        verification.rivals = {"Zed"};
        QVERIFY(summary_of(report).contains("another candidate did. It says nothing about anyone else."));
        verification.strangers = true;
        QVERIFY(summary_of(report).contains("another candidate did, or someone else who writes this kind of text"));
        verification.reference_writers = 12;
        QVERIFY(summary_of(report).contains("another candidate did, or someone like the 12 other people"));
    }

    void a_result_that_rests_on_one_word_says_so() {
        Report report = report_of({weighed("letter", 40)});
        const auto is_flagged = [&](Family family, double weight) {
            report.findings.front().detail.emplace(DocumentFindings::Detail{}).shap =
                Explanation{.author = "Zed", .base = 1, .output = 5, .units = {{"Zeddy", "Zeddy", family, weight}}};
            return summary_of(report).contains("largely on one word") && body_of(report).contains("One word, “Zeddy”");
        };
        QVERIFY(is_flagged(Family::ContentWords, 1.1));
        QVERIFY(!is_flagged(Family::ContentWords, 0.9));
        QVERIFY(!is_flagged(Family::FunctionWords, 1.1));
    }

    void a_name_comes_with_that_candidates_own_record() {
        Report report = report_of({weighed("letter", 40)});
        report.findings.front().detail.emplace(DocumentFindings::Detail{});
        report.validation.candidates = {{"Ada", 9, 9, 9, 0}, {"Zed", 8, 6, 4, 7}};
        QVERIFY(body_of(report).contains("Zed was named for 4 of their own 8 texts, and wrongly named for 7 of"));
    }

    void a_pinned_habit_keeps_the_reference_rate_among_many_candidates() {
        Report report = report_of({weighed("letter", 40)});
        Concordance& found = report.habits.emplace_back().found;
        for (int i = 0; i < 1000; ++i) {
            found.tallies.push_back({.name = QString::number(i), .documents = 1, .words = 10, .hits = 1});
            found.lines.push_back({.source = QString::number(i)});
        }
        found.tallies.push_back({.name = "Reference texts", .role = Role::Reference, .documents = 1, .words = 10});
        QVERIFY(body_of(report).contains("Reference texts|0.00|"));
        QVERIFY(body_of(report).contains("These are 29 of"));
    }

    void every_training_is_listed_with_its_end() {
        Report report = report_of({weighed("letter", 40)});
        const auto log = [&](const QString& action, const QString& model, const QString& more = {}) {
            report.log.push_back({std::ssize(report.log) + 1,
                                  {},
                                  LoggedAction(action),
                                  QString(R"({"model":"%1"%2})").arg(model, more),
                                  "head-" + model});
        };
        for (const char* model : {"a", "b", "c", "d"})
            log("train-start", model);
        log("train-cancelled", "c");
        log("train-failed", "b", R"(,"message":"Out of memory")");
        log("train", "a", R"(,"accuracy":0.25)");
        const QStringList lines = QString(table_as_csv(compose_report(report), "trainings")).split("\r\n");
        for (int row = 1;
             const char* end : {"accuracy of 25%", "failed: Out of memory", "cancelled", "no end is recorded"})
            QVERIFY2(lines.at(row++).contains(end), end);
        QVERIFY(body_of(report).contains("7||head-a|"));
    }

    void an_opinion_from_before_the_last_change_is_flagged() {
        Report report = report_of({weighed("letter", 40)});
        report.form = {.opinion = "I agree.", .opinion_entry = 1};
        report.log = {{1, {}, LoggedAction("train")}, {2, {}, LoggedAction("attribute")}};
        QVERIFY(!body_of(report).contains("since this opinion was written"));
        report.log.push_back({3, {}, LoggedAction("withdraw")});
        QVERIFY(body_of(report).contains("since this opinion was written"));
    }

    void a_loaded_model_shows_where_it_came_from() {
        Report report = report_of({weighed("letter", 40)});
        report.model.origin =
            ModelOrigin{.case_title = "Elsewhere", .file_name = "m.ductus-model", .file_sha256 = "abc123"};
        QVERIFY(summary_of(report).contains("trained and tested in another case"));
        const auto holds_hash = [](const block::Any& block) {
            const auto* facts = std::get_if<block::Facts>(&block);
            return facts && std::ranges::count(facts->pairs, "abc123", &std::pair<QString, QString>::second) > 0;
        };
        QVERIFY(std::ranges::any_of(compose_report(report).blocks, holds_hash));
    }

    void json_and_csv_hold_the_same_tables() {
        const ComposedReport composed = compose_report(report_of({weighed("=letter", 100)}));
        const QJsonArray tables = QJsonDocument::fromJson(tables_as_json(composed))["tables"].toArray();
        QCOMPARE(tables[0]["rows"][0].toArray(), (QJsonArray{"=letter", 900, "Zed", "Not validated", "Zed", 2,
                                                             "moderately strong support that Zed wrote it", ""}));
        const testing::Scratch scratch;
        QProcess python;
        python.start("python3",
                     {"-m", "zipfile", "-e", scratch.write("t.zip", tables_as_zip(composed)), scratch.path("t")});
        QVERIFY(python.waitForFinished() && python.exitCode() == 0);
        QCOMPARE(QDir(scratch.path("t")).entryList(QDir::Files).size(), tables.size() + 1);
        QVERIFY(scratch.read("t/findings.csv").contains("\"'=letter\",900,"));
        QVERIFY(testing::error_of([&] { table_as_csv(composed, "x"); }).contains("findings, summary"));
    }

    void a_write_that_runs_out_of_room_leaves_the_old_file_and_no_other() {
        const testing::Scratch scratch;
        const QString old = scratch.write("old.pdf", "old");
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit tight{1000, usual.rlim_max};
        const auto handler = std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &tight);
        QStringList errors;
        // Qt buffers the smaller one, and writes the larger at once.
        for (const int size : {2'000, 200'000})
            for (const QString& path : {old, scratch.path("new.pdf")})
                errors.append(testing::error_of([&] { save_file(path, QByteArray(size, 'x'), true); }));
        setrlimit(RLIMIT_FSIZE, &usual);
        std::signal(SIGXFSZ, handler);
        QCOMPARE(errors.filter("Cannot write").size(), 4);
        QCOMPARE(scratch.read("old.pdf"), "old");
        QCOMPARE(QDir(scratch.path("")).entryList(QDir::Files | QDir::Hidden), QStringList{"old.pdf"});
    }
};

DUCTUS_TEST(DisclosureTest)
#include "disclosure_test.moc"

#include "core/presentation/wording/action_words.h"
#include "core/report/compose.h"
#include "core/report/manifest.h"
#include "tests/support/test.h"

using namespace ductus;

class AppendicesTest : public QObject {
    Q_OBJECT

    static Report modelled(const QString& method) {
        const ModelRecord model{.label = "first", .method = method, .primary = true};
        return {.models = {model}, .model = model};
    }

    /// A line for each heading, paragraph, bullet and row.
    static QString appendix_of(const Report& report, const QString& title) {
        QStringList lines;
        bool is_inside = false;
        for (const block::Any& block : compose_report(report).blocks) {
            const auto* heading = std::get_if<block::Heading>(&block);
            if (heading && !heading->number.isEmpty())
                is_inside = heading->is_appendix && heading->text == title;
            if (!is_inside)
                continue;
            if (heading) {
                lines << heading->text;
            } else if (const auto* paragraph = std::get_if<block::Paragraph>(&block)) {
                lines << paragraph->text;
            } else if (const auto* bullets = std::get_if<block::Bullets>(&block)) {
                lines << bullets->items;
            } else if (const auto* table = std::get_if<DataTable>(&block)) {
                for (const DataRow& row : table->rows) {
                    lines << QString();
                    for (const DataCell& cell : row)
                        lines.back() += cell.text + '|';
                }
            }
        }
        return lines.join('\n');
    }

    static Report with_timeline_and_contrast(Report report) {
        report.history.push_back({.record = {.kind = FindingKind::Timeline}, .timeline = Timeline{"Ada", "Zed"}});
        report.contrasts.emplace_back();
        return report;
    }

private slots:
    void the_method_has_the_figures_that_the_manual_states() {
        const QString method = appendix_of(modelled("ensemble"), "Method");
        for (const char* stated :
             {"give 7 views", "the 300 tokens", "runs of 2, 4 and 6 symbols", "That is 0.1 unless", "into 5 folds",
              "character sequences|TF-IDF|0.3500|0.2000|0.3500|no|", "min(x, 4.5) + b · max(0, x − 4.5)",
              "d, from 100 words on|-1.32|", "through 5% of the reference writers' votes, 15%", "at least 0.83",
              "the larger of 9.9 and", "has not been published"})
            QVERIFY2(QString(method).replace("|−", "|-").contains(stated), stated);
    }

    void the_method_describes_only_what_the_report_holds() {
        const QString delta = appendix_of(modelled("delta"), "Method");
        QVERIFY(delta.contains("From scores to evidence") && !delta.contains("Ridge") && !delta.contains("timeline"));
        QVERIFY(appendix_of({}, "Method").isEmpty());
        const QString unmodelled = appendix_of(with_timeline_and_contrast({}), "Method");
        QVERIFY(unmodelled.contains("Ridge") && unmodelled.contains("in 600 runs") && unmodelled.contains("1.25 to 1"));
        QVERIFY(!unmodelled.contains("From scores to evidence"));
    }

    void every_figure_is_filled_in_and_citations_match_the_references() {
        for (const Report& report : {with_timeline_and_contrast(modelled("ensemble")), modelled("delta")}) {
            const QStringList parts = appendix_of(report, "Method").split("\nReferences\n");
            QCOMPARE(parts.size(), 2);
            QVERIFY(!parts[0].contains(QRegularExpression(R"(%\d)")));
            const auto works_in = [](const QString& text, const char* pattern) {
                QSet<QString> works;
                for (const auto& match : QRegularExpression(pattern).globalMatch(text))
                    works.insert(match.captured(1) + match.captured(2));
                return works;
            };
            const QSet<QString> cited = works_in(parts[0], R"(\((\p{Lu}\p{L}+)[^()]* (\d{4})\))");
            QVERIFY(cited.size() > 5);
            QCOMPARE(cited, works_in(parts[1], R"((?m)^(\p{L}+)[^(]*\((\d{4})\))"));
        }
    }

    void a_manifest_keeps_the_bytes_that_earlier_reports_hashed() {
        const std::vector<ExhibitRecord> exhibits{{.id = 1, .path = "/R v Lee/a.txt", .size = 12345, .sha256 = "ab"},
                                                  {.id = 2, .path = "/R v Lee/mail/b.eml", .size = 7, .sha256 = "cd"}};
        QCOMPARE(
            QString::fromUtf8(to_csv(manifest_table(exhibits, true)).sliced(3)),
            "\"exhibit\",\"file\",\"bytes\",\"sha256\"\r\n1,\"a.txt\",12345,\"ab\"\r\n2,\"mail/b.eml\",7,\"cd\"\r\n");
        QCOMPARE(QString::fromUtf8(to_csv(manifest_table(exhibits, false)).sliced(3)),
                 "\"exhibit\",\"bytes\",\"sha256\"\r\n1,12345,\"ab\"\r\n2,7,\"cd\"\r\n");
    }

    void the_log_is_told_in_words_and_names_no_command() {
        Report report = modelled("ensemble");
        report.log = {{1, {}, LoggedAction("set-aside"), "{}"}, {2, {}, LoggedAction("teleport"), "{}"}};
        const QString log = appendix_of(report, "Audit log");
        QVERIFY(log.contains("|Model set aside|") && log.contains("|teleport|") && !log.contains("ductus "));
        QCOMPARE(action_in_words(LoggedAction("train-resumed")), "Training (resumed)");
    }
};

DUCTUS_TEST(AppendicesTest)
#include "appendices_test.moc"

#include "tests/support/run_ductus.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

using namespace ductus::testing;

namespace {

struct CorpusAnswers {
    QJsonArray results;
    QJsonObject truth;

    /// Of the results that are `among`, the share that are also `counted`. Both are given the true author, if any.
    using Test = std::function<bool(const QJsonValue& result, const QJsonValue& author)>;
    double share(const Test& among, const Test& counted) const {
        double all = 0;
        double found = 0;
        for (const auto& entry : results) {
            const QJsonValue result = entry;
            const QJsonValue author = truth[result["document"].toString()];
            all += double(among(result, author));
            found += double(among(result, author) && counted(result, author));
        }
        return found / all;
    }

    /// The mean over the true authors of F1 = 2 hits / (their texts + the texts for which they rank first).
    double macro_f1() const {
        struct Counts {
            double hits = 0, written = 0, first = 0;
        };
        QMap<QString, Counts> authors;
        for (const auto& entry : results) {
            const QJsonValue result = entry;
            const QString author = truth[result["document"].toString()].toString();
            const QString first = result["ranking"][0]["author"].toString();
            authors[author].hits += double(author == first);
            ++authors[author].written;
            ++authors[first].first;
        }
        authors.removeIf([](const auto& author) { return author.value().written == 0; });
        double sum = 0;
        for (const Counts& counts : authors)
            sum += 2 * counts.hits / (counts.written + counts.first);
        return sum / double(authors.size());
    }
};

bool any_result(const QJsonValue& /*result*/, const QJsonValue& /*author*/) {
    return true;
}
bool is_named(const QJsonValue& result, const QJsonValue& /*author*/) {
    return result["decision"].isString();
}
bool ranks_rightly(const QJsonValue& result, const QJsonValue& author) {
    return result["ranking"][0]["author"] == author;
}
bool names_rightly(const QJsonValue& result, const QJsonValue& author) {
    return result["decision"] == author;
}

CorpusAnswers answers_on(const QString& corpus, const QString& command) {
    const QDir folder(qEnvironmentVariable("DUCTUS_CORPORA") + '/' + corpus);
    const Scratch scratch;
    const QString file = scratch.path("case.ductus");
    run_ductus({"new", file});
    for (const QString role : {"known", "reference", "questioned"})
        if (folder.exists(role + ".jsonl"))
            run_ductus({"import", file, folder.filePath(role + ".jsonl"), "--role", role});
    run_ductus({"train", file});
    QFile truth(folder.filePath("truth.json"));
    truth.open(QFile::ReadOnly);
    return {run_ductus({command, file, "--json"}).json()["results"].toArray(),
            QJsonDocument::fromJson(truth.readAll()).object()};
}

} // namespace

/// The real commands on real corpora. A floor of accuracy or F1 lies within a point of the measured figure.
class CorporaTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        if (qEnvironmentVariableIsEmpty("DUCTUS_CORPORA"))
            QSKIP("DUCTUS_CORPORA does not name the folder of the unpacked corpora");
    }

    void the_disputed_federalist_papers_go_to_madison() {
        const CorpusAnswers answers = answers_on("federalist", "attribute");
        QCOMPARE(answers.results.size(), 12);
        QCOMPARE(answers.share(any_result, ranks_rightly), 1.0);
        QCOMPARE(answers.share(is_named, names_rightly), 1.0);
        QVERIFY(answers.share(any_result, is_named) >= 10.0 / 12);
    }

    void accuracy_holds_and_few_names_are_wrong_data() {
        QTest::addColumn<double>("floor");
        QTest::newRow("c50") << 0.783;
        QTest::newRow("novels-en") << 0.744;
        QTest::newRow("blogs-few-200") << 0.579;
        QTest::newRow("blogs-few-500") << 0.803;
        QTest::newRow("tweets30") << 0.584;
        QTest::newRow("persian30") << 0.802;
        QTest::newRow("blogs50") << 0.769;
    }

    void accuracy_holds_and_few_names_are_wrong() {
        QFETCH(double, floor);
        const CorpusAnswers answers = answers_on(QTest::currentDataTag(), "attribute");
        QCOMPARE(answers.results.size(), answers.truth.size());
        QVERIFY(answers.share(any_result, ranks_rightly) >= floor);
        QVERIFY(answers.share(is_named, names_rightly) >= 0.92);
    }

    void macro_f1_holds_on_short_mail() { QVERIFY(answers_on("enron26", "attribute").macro_f1() >= 0.556); }

    void macro_f1_holds_across_topics_and_languages() {
        const QStringList problems =
            QDir(qEnvironmentVariable("DUCTUS_CORPORA") + "/pan18").entryList(QDir::Dirs | QDir::NoDotAndDotDot);
        QCOMPARE(problems.size(), 10);
        double sum = 0;
        for (const QString& problem : problems)
            sum += answers_on("pan18/" + problem, "attribute").macro_f1();
        QVERIFY(sum / 10 >= 0.759);
    }

    void outsiders_are_seldom_named_where_there_are_reference_texts() {
        const CorpusAnswers answers = answers_on("blogs-open", "attribute");
        QVERIFY(answers.share([](const auto&, const QJsonValue& author) { return author.isNull(); }, is_named) <= 0.05);
        QVERIFY(answers.share([](const auto&, const QJsonValue& author) { return author.isString(); }, names_rightly) >=
                0.4);
    }

    void a_false_claim_seldom_gets_a_ratio_above_ten() {
        const CorpusAnswers answers = answers_on("blogs-verify", "verify");
        const auto is_true = [](const QJsonValue& result, const QJsonValue& author) {
            return result["author"] == author;
        };
        const auto above_ten = [](const QJsonValue& result, const auto&) { return result["log10_lr"].toDouble() > 1; };
        QVERIFY(answers.share(std::not_fn(is_true), above_ten) <= 0.01);
        // Among 100 candidates, a ratio above ten takes a match that few strangers have with any of them.
        QVERIFY(answers.share(is_true, above_ten) >= 1.0 / 3);
        const auto above_two = [](const QJsonValue& result, const auto&) {
            return result["log10_lr"].toDouble() > 0.3;
        };
        QVERIFY(answers.share(is_true, above_two) >= 0.6);
    }
};

DUCTUS_TEST(CorporaTest)
#include "corpora_test.moc"

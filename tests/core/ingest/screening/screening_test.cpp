#include "core/base/random.h"
#include "core/ingest/exclusions/exclusions.h"
#include "core/ingest/screening/screening.h"
#include "core/ingest/screening/wording.h"
#include "tests/support/test.h"

using namespace ductus;

namespace {

/// Words that no other seed shares in a run, with enough English ones among them to pass for English.
QString unrelated_prose(std::uint64_t seed, int words = 400) {
    const QStringList common{"the", "and", "of", "that", "with", "was"};
    Random random(seed);
    QStringList result;
    for (int i = 0; i < words; ++i)
        result +=
            i % 3 == 0 ? common[qsizetype(random.below(common.size()))] : QString::number(random.below(1'000'000), 36);
    return result.join(' ') + '.';
}

/// Three texts each by Ann Lee and Bob Roe, then a questioned one.
std::vector<Document> sound_case() {
    std::vector<Document> documents;
    documents.reserve(7);
    for (int i = 0; i < 6; ++i)
        documents.push_back({.id = "k" + QString::number(i),
                             .role = Role::Known,
                             .author = i < 3 ? "Ann Lee" : "Bob Roe",
                             .text = unrelated_prose(i)});
    documents.push_back({.id = "q", .role = Role::Questioned, .text = unrelated_prose(6)});
    return documents;
}

QStringList concern_kinds(const std::vector<Document>& documents) {
    QStringList kinds;
    for (const Concern& concern : screen_documents(documents, {}))
        kinds += concern.kind;
    return kinds;
}

void follow_remedy(std::vector<Document>& documents, const Remedy& remedy) {
    if (remedy.action == Remedy::Action::Withdraw)
        std::erase_if(documents, [&](const Document& document) { return remedy.documents.contains(document.id); });
    for (Document& document : documents) {
        if (remedy.action == Remedy::Action::Group && remedy.documents.contains(document.id))
            document.group = "joined";
        for (const Remedy::Passage& passage : remedy.passages) {
            if (passage.document == document.id)
                document.exclusions = with_exclusions(document.exclusions, std::span(&passage.exclusion, 1));
        }
    }
}

qsizetype distinct_groups(const std::vector<Document>& documents) {
    QSet<QString> groups;
    for (const Document& document : documents)
        groups += document.group;
    return groups.size();
}

} // namespace

class ScreeningTest : public QObject {
    Q_OBJECT

    /// The first concern is this one, and following its remedy ends it.
    static void check_and_remedy(std::vector<Document>& documents, const QString& kind, bool serious,
                                 const QStringList& ids) {
        const std::vector<Concern> concerns = screen_documents(documents, {});
        QVERIFY(!concerns.empty());
        QCOMPARE(concerns[0].kind, kind);
        QCOMPARE(concerns[0].serious, serious);
        QCOMPARE(concerns[0].documents, ids);
        QVERIFY(!concerns[0].risk.isEmpty() && !concerns[0].remedy.advice.isEmpty());
        follow_remedy(documents, concerns[0].remedy);
        QCOMPARE(concern_kinds(documents).contains(kind), concerns[0].remedy.action == Remedy::Action::None);
    }

private slots:
    void a_sound_case_and_an_empty_one_raise_nothing() {
        QCOMPARE(concern_kinds(sound_case()), QStringList());
        QCOMPARE(concern_kinds({}), QStringList());
    }

    void copies_are_exact_whatever_their_layout() {
        auto documents = sound_case();
        documents[0].text += " Café";
        documents[1].text = documents[0].text.toUpper().replace(' ', "\r\n").normalized(QString::NormalizationForm_D);
        check_and_remedy(documents, "exact_duplicates", false, {"k0", "k1"});
    }

    void an_edited_copy_is_a_near_duplicate() {
        auto documents = sound_case();
        documents[2].text = documents[0].text.left(1500) + unrelated_prose(9, 100);
        check_and_remedy(documents, "near_duplicates", false, {"k0", "k2"});
    }

    void a_passage_copied_from_a_long_known_text_is_called_out() {
        auto documents = sound_case();
        documents[4].text = unrelated_prose(20, 9000);
        documents[6].text = unrelated_prose(21, 60) + ' ' + documents[4].text.mid(20'000, 400);
        check_and_remedy(documents, "questioned_copy", true, {"q", "k4"});
    }

    void a_quotation_that_is_excluded_is_no_copy() {
        auto documents = sound_case();
        documents[6].text += "\n\n> " + documents[0].text;
        documents[6].exclusions = default_exclusions(documents[6].text);
        QCOMPARE(concern_kinds(documents), QStringList());
    }

    void one_text_under_two_authors_is_serious() {
        auto documents = sound_case();
        documents[5].text = "Forwarding this. " + documents[1].text;
        check_and_remedy(documents, "two_authors", true, {"k1", "k5"});
    }

    void names_are_found_and_excluded_but_ordinary_words_are_not() {
        auto documents = sound_case();
        documents[0].text = "Dear Bob, " + documents[0].text + " In the lee.";
        documents[6].text = "I, ann lee, say so. " + documents[6].text + "\nRoe";
        check_and_remedy(documents, "candidate_name", true, {"q"});
        QCOMPARE(analysed_text(documents[6]), "I, , say so. " + unrelated_prose(6));
    }

    void a_repeated_sign_off_is_found_in_the_questioned_text_too() {
        auto documents = sound_case();
        for (const int i : {0, 1, 2, 6})
            documents[i].text += "\n\nToodle pip,\nA.";
        check_and_remedy(documents, "sign_off", true, {"k0", "k1", "k2", "q"});
        QCOMPARE(analysed_text(documents[6]), unrelated_prose(6));
    }

    void another_language_or_script_is_named() {
        for (const auto& [text, name] : std::map<QString, QString>{
                 {"Je ne sais pas qui est dans la maison, mais il est parti avec les clés et nous le cherchons.",
                  "French"},
                 {"Ὁ ἥλιος λάμπει σήμερα πάνω από την πόλη.", "Greek"}}) {
            auto documents = sound_case();
            documents[6].text = text;
            check_and_remedy(documents, "language_mismatch", true, {"q"});
            QVERIFY(screen_documents(documents, {})[0].summary.contains(name));
        }
    }

    void a_candidate_whose_known_texts_are_no_prose_is_named() {
        auto documents = sound_case();
        for (const int i : {3, 4, 5})
            documents[i].text.replace(QRegularExpression(R"(\b(the|and|of|that|with|was) )"), "~");
        const QString summary = screen_documents(documents, {}).at(0).summary;
        QVERIFY2(summary.startsWith("The known texts of Bob Roe seem") && summary.contains("not prose"),
                 qPrintable(summary));
    }

    void a_genre_that_one_candidate_lacks_is_named() {
        auto documents = sound_case();
        for (Document& document : documents)
            document.genre = document.author == "Bob Roe" ? "essay" : "Letter";
        check_and_remedy(documents, "genre_mismatch", true, {"q"});
        const QString summary = screen_documents(documents, {})[0].summary;
        QVERIFY(summary.contains("Bob Roe") && !summary.contains("Ann Lee"));
    }

    void too_little_text_and_imbalance_are_reported() {
        auto documents = sound_case();
        for (const int i : {3, 4, 5, 6})
            documents[i].text = unrelated_prose(i, 30);
        QCOMPARE(concern_kinds(documents), (QStringList{"short_questioned", "little_known_text", "imbalance"}));
    }

    void many_duplicates_make_one_concern_with_one_remedy() {
        std::vector<Document> documents(600);
        for (int i = 0; i < 600; ++i)
            documents[i] = {.id = QString::number(i), .text = unrelated_prose(i / 2, 40)};
        const std::vector<Concern> concerns = screen_documents(documents, {});
        QCOMPARE(concerns.size(), 1U);
        QVERIFY(concerns[0].summary.size() < 120);
        follow_remedy(documents, concerns[0].remedy);
        QCOMPARE(documents.size(), 300U);
        QCOMPARE(concern_kinds(documents), QStringList());
    }

    void duplicates_join_the_groups_that_they_had() {
        auto documents = sound_case();
        documents[0].group = documents[1].group = "book";
        documents[2].group = documents[3].group = "thread";
        documents[3].text = documents[1].text + " And a line more.";
        group_duplicates(documents, {});
        for (int i = 0; i < 7; ++i)
            QCOMPARE(documents[i].group, i < 4 ? "book" : "");
    }

    void planted_copies_are_all_grouped_and_nothing_else_is() {
        Random random(5);
        std::vector<Document> documents(400);
        for (int i = 0; i < 400; i += 2) {
            documents[i].text = unrelated_prose(100 + i, 60 + int(random.below(500)));
            QStringList words = documents[i].text.split(' ');
            for (qsizetype at = qsizetype(random.below(30)); at < words.size(); at += 30)
                words[at] = "changed";
            documents[i + 1].text = words.join(' ');
        }
        group_duplicates(documents, {});
        for (int i = 0; i < 400; i += 2)
            QCOMPARE(documents[i].group, documents[i + 1].group);
        QCOMPARE(distinct_groups(documents), 200);
    }

    void a_stock_reply_does_not_tie_threads_together() {
        std::vector<Document> documents(4000);
        for (int i = 0; i < 4000; ++i)
            documents[i] = {.group = QString::number(i / 2),
                            .text = i % 2 == 0 ? unrelated_prose(i, 20)
                                               : "Thanks, I will have a look at it and let you know."};
        group_duplicates(documents, {});
        QCOMPARE(distinct_groups(documents), 2000);
    }

    void thousands_of_form_letters_make_one_group() {
        std::vector<Document> documents(3000);
        for (int i = 0; i < 3000; ++i)
            documents[i].text = unrelated_prose(i + 1, 5) + unrelated_prose(0, 80);
        group_duplicates(documents, {});
        QCOMPARE(distinct_groups(documents), 1);
        QVERIFY(!documents[0].group.isEmpty());
    }

    void the_quick_reading_of_words_agrees_with_the_located_one() {
        const QString units = QString::fromUtf8("ab1 \n\t.'’—é\u0301\u00AD\x01雨ก");
        Random random(2);
        for (int round = 0; round < 2000; ++round) {
            Document document;
            const std::size_t alphabet = 1 + random.below(units.size());
            for (std::size_t count = random.below(round % 100 == 0 ? 3000 : 30); count > 0; --count)
                document.text += units[qsizetype(random.below(alphabet))];
            const LocatedWords located(document.text, {});
            QCOMPARE(hash_analysed_words(document), located.hashes);
            QCOMPARE(located.spans.size(), located.hashes.size());
        }
    }
};

DUCTUS_TEST(ScreeningTest)
#include "screening_test.moc"

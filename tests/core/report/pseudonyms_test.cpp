#include "core/base/random.h"
#include "core/report/pseudonyms.h"
#include "tests/support/test.h"

using namespace ductus;

class PseudonymsTest : public QObject {
    Q_OBJECT

    const Pseudonyms people{{{"Ann King"},
                             {"José van Smithson"},
                             {"Ann Weiß"},
                             {"مریم حسینی"},
                             {"王小明"},
                             {"Writer 001"},
                             {"Writer 002"},
                             {"A"},
                             {"+44 7700 900123"},
                             {"Ann King", "Queenie <aqk@example.org>"}}};

private slots:
    void names_are_replaced_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, const QString& text, const QString& expected) {
            QTest::newRow(name) << text << expected;
        };
        row("whole", "Dear Ann King, hello", "Dear [Person 1], hello");
        row("over a line end, in capitals", "ANN\r\nKING's", "[Person 1]'s");
        row("surname first", "King, Ann", "[Person 1]");
        row("a part of two names", "Ann said", "[name] said");
        row("without its accent", "JOSE and jose\u0301", "[Person 2] and [Person 2]");
        row("sharp s", "WEISS", "[Person 3]");
        row("with a soft hyphen", "Smith\u00adson", "[Person 2]");
        row("a particle only within the name", "a van for José van Smithson", "a van for [Person 2]");
        row("a long part inside a word", "thesmithsons", "the[Person 2]s");
        row("a short part inside a word stays", "looking at planning", "looking at planning");
        row("but not in a user name", "@theking and annking and KingsHead",
            "@the[Person 1] and [Person 1] and [Person 1]sHead");
        row("Arabic letter forms", "از مريم حسيني بود", "از [Person 4] بود");
        row("without spaces", "我是王小明的朋友", "我是[Person 5]的朋友");
        row("a number only within the name", "Writer 002 has 001 and 002", "[Person 7] has 001 and 002");
        row("one letter is no name in a text", "A cat", "A cat");
        row("a telephone number", "call +44 7700 900123, room 44", "call +[Person 9], room 44");
        row("another name of one person", "Queenie at example", "[Person 1] at example");
        row("any address", "to ann.king@mail.example.org, x9@b.de.", "to [e-mail address], [e-mail address].");
    }

    void names_are_replaced() {
        QFETCH(QString, text);
        QFETCH(QString, expected);
        QCOMPARE(people.rewrite(text).text, expected);
    }

    void a_field_that_is_one_name_gets_the_bare_pseudonym() {
        QCOMPARE(people.hide("A"), "Person 8");
        QCOMPARE(people.hide("Queenie <aqk@example.org>"), "Person 1");
        QCOMPARE(people.hide("/mail/kingdrafts/1.txt", Pseudonyms::Kind::Identifier), "/mail/[Person 1]drafts/1.txt");
        QCOMPARE(people.key().front(), (QStringList{"Person 1", "Ann King", "Queenie <aqk@example.org>"}));
    }

    void every_other_word_keeps_its_place_and_no_name_is_left() {
        const QStringList names{"King", "ann king", "SMITHSON", "حسینی", "ann@example.org"};
        const QStringList others{"cat", "👩‍👩‍👧", "خانه", "naïve", "ﬁne", "7"};
        Random random(3);
        for (int round = 0; round < 200; ++round) {
            QString text;
            std::vector<Span> kept;
            for (int words = 0; words < 12; ++words) {
                const bool is_name = random.below(3) == 0;
                const QStringList& from = is_name ? names : others;
                const int start = int(text.size());
                text += from[qsizetype(random.below(std::size_t(from.size())))];
                if (!is_name)
                    kept.push_back({start, int(text.size())});
                text += random.below(2) == 0 ? " " : "; ";
            }
            const RewrittenText rewritten = people.rewrite(text);
            for (const Span span : kept) {
                const Span moved = rewritten.moved(span);
                QCOMPARE(rewritten.text.sliced(moved.start, moved.length()), text.sliced(span.start, span.length()));
            }
            for (const char* part : {"ann", "king", "smithson", "حسینی", "example"})
                QVERIFY2(!rewritten.text.contains(part, Qt::CaseInsensitive), qPrintable(rewritten.text));
        }
    }

    void a_span_within_a_name_covers_its_pseudonym() {
        QCOMPARE(people.rewrite("to Ann King.").moved({7, 11}), (Span{3, 13}));
    }
};

DUCTUS_TEST(PseudonymsTest)
#include "pseudonyms_test.moc"

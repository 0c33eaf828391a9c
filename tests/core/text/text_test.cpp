#include "core/base/random.h"
#include "core/text/normalise.h"
#include "core/text/tokens.h"
#include "tests/support/test.h"

#include <unicode/brkiter.h>

using namespace ductus;

namespace {

QStringList token_texts(const QString& text) {
    QStringList texts;
    for (const Token& token : tokenise(text))
        texts.append(token.in(text).toString());
    return texts;
}

QString awkward_text(Random& random) {
    static const QStringList bits{"a",      "The",    "cat",
                                  " ",      " ",      " ",
                                  "\r\n",   "\t",     ",",
                                  ".",      "'",      "’",
                                  "“",      "3",      "e\u0301",
                                  "é",      "😀",      "👩‍👩‍👧",
                                  "\u00A0", "\u00AD", "می‌روم",
                                  "雨",     "-",      "\u1100\u1161",
                                  ":"};
    QString text;
    for (std::size_t count = random.below(40); count > 0; --count)
        text += bits[qsizetype(random.below(bits.size()))];
    return text;
}

} // namespace

class TextTest : public QObject {
    Q_OBJECT

private slots:
    void greek_has_its_four_words() { QCOMPARE(count_words(normalise(u"Ὁ ἥλιος λάμπει σήμερα")), 4); }

    void scripts_without_spaces_are_cut_into_several_words() {
        for (const QString& text : {QString("วันนี้อากาศดีมาก"), QString("今日は雨が降る")}) {
            QVERIFY(count_words(text) >= 3);
            QCOMPARE(token_texts(text).join(""), text);
        }
    }

    void joiners_keep_a_word_and_an_emoji_whole() {
        QCOMPARE(token_texts(normalise(u"می‌روم 👩‍👩‍👧 home")),
                 (QStringList{"می‌روم", "👩‍👩‍👧", "home"}));
    }

    void the_file_format_is_no_evidence() {
        QCOMPARE(normalise(u"\uFEFF “It’s  a\r\ncafe\u0301,”\u00A0she\tsaid. "), "\"It's a café,\" she said.");
    }

    void layout_can_be_admitted() { QCOMPARE(normalise(u"“A”  b\r\nc", {}, Layout::Kept), "“A”  b\nc"); }

    void an_exclusion_does_not_glue_its_neighbours() {
        const std::vector<Exclusion> exclusions{{{3, 9}, "quoted"}};
        QCOMPARE(normalise(u"oneQUOTEDtwo", exclusions), "one two");
    }

    void every_token_maps_back_to_its_own_source() {
        Random random(1);
        for (int round = 0; round < 2000; ++round) {
            const QString text = awkward_text(random);
            const MappedText mapped = normalise_mapped(text);
            QCOMPARE(mapped.text, normalise(text));
            QCOMPARE(mapped.text, mapped.text.normalized(QString::NormalizationForm_C));
            QCOMPARE(qsizetype(mapped.origins.size()), mapped.text.size());
            int reached = 0;
            for (const Token& token : tokenise(mapped.text)) {
                const Span source = mapped.source_of(token.span);
                QVERIFY(source.start >= reached);
                reached = source.end;
                QCOMPARE(normalise(text.sliced(source.start, source.length())), token.in(mapped.text).toString());
            }
        }
    }

    void excluded_text_never_reaches_the_analysis() {
        Random random(2);
        for (int round = 0; round < 1000; ++round) {
            const QString before = awkward_text(random);
            const QString cut = "SECRET" + awkward_text(random);
            const QString after = awkward_text(random);
            const Span span{int(before.size()), int(before.size() + cut.size())};
            const std::vector<Exclusion> exclusions{{span, "quoted"}};
            const MappedText mapped = normalise_mapped(before + cut + after, exclusions);
            QCOMPARE(mapped.text, normalise(QString(before + ' ' + after)));
            for (const Token& token : tokenise(mapped.text))
                QVERIFY(mapped.source_of(token.span).end <= span.start ||
                        mapped.source_of(token.span).start >= span.end);
        }
    }

    void the_shortcut_for_plain_words_agrees_with_icu() {
        UErrorCode status = U_ZERO_ERROR;
        const std::unique_ptr<icu::BreakIterator> breaker(
            icu::BreakIterator::createWordInstance(icu::Locale::getRoot(), status));
        Random random(3);
        for (int round = 0; round < 2000; ++round) {
            const QString text = normalise(awkward_text(random));
            icu::UnicodeString units(QStringView(text).utf16(), int(text.size()));
            // Some versions of ICU join letters across a colon.
            units.findAndReplace(u":", u"?");
            breaker->setText(units);
            QStringList expected;
            for (int start = 0, end = breaker->next(); end != icu::BreakIterator::DONE;
                 start = end, end = breaker->next())
                expected.append(text.sliced(start, end - start).trimmed());
            expected.removeAll("");
            QCOMPARE(token_texts(text), expected);
        }
    }
};

DUCTUS_TEST(TextTest)
#include "text_test.moc"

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

/// Each token's start, end and kind.
using Cuts = std::vector<std::tuple<int, int, TokenKind>>;

Cuts cuts_by_icu(icu::BreakIterator& breaker, const QString& text) {
    icu::UnicodeString units(QStringView(text).utf16(), int(text.size()));
    // Versions of ICU differ on these.
    units.findAndReplace(u":", u"?").findAndReplace(u"@", u"a");
    breaker.setText(units);
    Cuts cuts;
    for (int start = 0, end = breaker.next(); end != icu::BreakIterator::DONE; start = end, end = breaker.next()) {
        while (start < end && text[start].isSpace())
            ++start;
        const int rule = breaker.getRuleStatus();
        if (start < end)
            cuts.emplace_back(start, end,
                              rule == UBRK_WORD_NONE     ? TokenKind::Mark
                              : rule == UBRK_WORD_NUMBER ? TokenKind::Number
                                                         : TokenKind::Word);
    }
    return cuts;
}

bool is_cut_as_by_icu(const QString& text) {
    UErrorCode status = U_ZERO_ERROR;
    static const std::unique_ptr<icu::BreakIterator> breaker(
        icu::BreakIterator::createWordInstance(icu::Locale::getRoot(), status));
    Cuts cuts;
    for (const Token& token : tokenise(text))
        cuts.emplace_back(token.span.start, token.span.end, token.kind);
    return cuts == cuts_by_icu(*breaker, text);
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
        Random random(3);
        for (int round = 0; round < 2000; ++round) {
            const QString text = normalise(awkward_text(random));
            QVERIFY2(is_cut_as_by_icu(text), qPrintable(text));
        }
        const QString units = "aaßя٣13 .',;_@-\"،·א\u0301\u200D";
        for (int round = 0; round < 20'000; ++round) {
            QString text(1 + qsizetype(random.below(9)), u' ');
            for (QChar& unit : text)
                unit = units[qsizetype(random.below(units.size()))];
            QVERIFY2(is_cut_as_by_icu(text), qPrintable(text));
        }
    }

    void every_alphabetic_character_is_cut_as_by_icu_in_any_company() {
        for (const Span range : {Span{0x21, 0x800}, Span{0x2000, 0x2070}}) {
            for (int unit = range.start; unit < range.end; ++unit) {
                const QString text =
                    QString("X XX aX Xa aXa 1X X1 1X1 X.X X'X X,X a.X 1,X (X) 1! X").replace(u'X', QChar(unit));
                QVERIFY2(is_cut_as_by_icu(text), qPrintable(QString::number(unit, 16)));
            }
        }
    }

    void long_plain_stretches_are_normalised_as_their_words_are() {
        const QStringList words{"a", "letter", "Größe", "می‌روم", "it’s", "co\u00ADop", "\u061Cب", "雨"};
        const QStringList gaps{" ", " ", " ", " ", " ", " ", " ", " ", "  ", "\r\n", " \u00A0", "\u1680"};
        Random random(4);
        for (int round = 0; round < 500; ++round) {
            QString text;
            QStringList expected;
            for (std::size_t count = random.below(60); count > 0; --count) {
                QString word = words[qsizetype(random.below(random.below(4) == 0 ? words.size() : 3))];
                text += word + gaps[qsizetype(random.below(gaps.size()))];
                expected += word.replace(u'’', u'\'').remove(u'\u00AD').remove(u'\u061C');
            }
            QCOMPARE(normalise(text), expected.join(u' '));
            const MappedText mapped = normalise_mapped(text);
            for (qsizetype at = 0; at < mapped.text.size(); ++at)
                QVERIFY(!mapped.text[at].isLetter() || text[mapped.origins.at(at).start] == mapped.text[at]);
        }
    }
};

DUCTUS_TEST(TextTest)
#include "text_test.moc"

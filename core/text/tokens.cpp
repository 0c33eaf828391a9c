#include "core/text/tokens.h"

#include "core/text/normalise.h"

#include <QVarLengthArray>
#include <unicode/brkiter.h>
#include <unicode/uchar.h>

#include <algorithm>
#include <bit>
#include <cstring>

namespace ductus {
namespace {

using Breaker = std::unique_ptr<icu::BreakIterator>;

Breaker make_breaker(icu::BreakIterator* (*create)(const icu::Locale&, UErrorCode&)) {
    UErrorCode status = U_ZERO_ERROR;
    Breaker breaker(create(icu::Locale::getRoot(), status));
    if (U_FAILURE(status))
        throw std::runtime_error(u_errorName(status));
    return breaker;
}

/// Calls `found` with each segment of `text`, shifted by `offset`.
template <class Found>
void for_each_segment(icu::BreakIterator& breaker, QStringView text, int offset, const Found& found) {
    UErrorCode status = U_ZERO_ERROR;
    UText units = UTEXT_INITIALIZER;
    utext_openUChars(&units, text.utf16(), text.size(), &status);
    breaker.setText(&units, status);
    utext_close(&units);
    for (int start = 0, end = breaker.next(); end != icu::BreakIterator::DONE; start = end, end = breaker.next())
        found(Span{offset + start, offset + end});
}

/// Versions of ICU disagree on whether "@" is a letter and on whether a colon joins two letters. As in ICU 72, the
/// first is and the second does not: ICU sees stand-ins that all versions treat alike.
QChar stand_in_for_cutting(QChar unit) {
    if (unit == u'@')
        return u'a';
    return unit == u':' || unit == u'\uFE55' || unit == u'\uFF1A' ? u'!' : unit;
}

void append_icu_tokens(QStringView text, Span within, std::vector<Token>& tokens) {
    thread_local const Breaker breaker = make_breaker(icu::BreakIterator::createWordInstance);
    QVarLengthArray<QChar, 256> seen(within.length());
    std::ranges::transform(text.sliced(within.start, within.length()), seen.begin(), stand_in_for_cutting);
    for_each_segment(*breaker, QStringView(seen.data(), seen.size()), within.start, [&](Span span) {
        while (span.start < span.end && text[span.start].isSpace())
            ++span.start;
        if (span.length() == 0)
            return;
        const int rule = breaker->getRuleStatus();
        const TokenKind kind = text[span.start] == gap_mark    ? TokenKind::Gap
                               : rule < UBRK_WORD_NONE_LIMIT   ? TokenKind::Mark
                               : rule < UBRK_WORD_NUMBER_LIMIT ? TokenKind::Number
                                                               : TokenKind::Word;
        tokens.push_back({span, kind});
    });
}

/// The part that a unit plays in Unicode's rules for words (UAX 29), where that is simple.
enum class WordPart : std::uint8_t { NotSimple, Letter, Digit, Mark, MarkInsideEither, MarkInsideNumbers };

WordPart word_part_of(QChar unit) {
    switch (u_getIntPropertyValue(unit.unicode(), UCHAR_WORD_BREAK)) {
    case U_WB_ALETTER:
        return WordPart::Letter;
    case U_WB_NUMERIC:
        return WordPart::Digit;
    case U_WB_MIDNUMLET:
    case U_WB_SINGLE_QUOTE:
        return WordPart::MarkInsideEither;
    case U_WB_MIDNUM:
        return WordPart::MarkInsideNumbers;
    case U_WB_OTHER:
    case U_WB_DOUBLE_QUOTE:
        return unit.isPunct() || unit.isSymbol() ? WordPart::Mark : WordPart::NotSimple;
    default:
        return WordPart::NotSimple;
    }
}

/// Passes ASCII letters eight at a time, since a word's end cannot be predicted. It may leave some near the text's end.
int past_ascii_letters(QStringView text, int at) {
    using Units = std::uint16_t __attribute__((vector_size(16)));
    using Flags = std::int8_t __attribute__((vector_size(8)));
    for (; at + 8 <= text.size(); at += 8) {
        Units units;
        std::memcpy(&units, text.utf16() + at, sizeof units);
        const auto others = std::bit_cast<std::uint64_t>(__builtin_convertvector((units | 0x20) - 0x61 >= 26, Flags));
        if (others != 0)
            return at + std::countr_zero(others) / 8;
    }
    return at;
}

/// Cuts the plain words, numbers and marks of the alphabets from Latin to Arabic as ICU does, but far faster.
class PlainCutter {
public:
    PlainCutter() {
        for (const Span range : {Span{0, 0x700}, Span{0x2010, int(parts_.size())}})
            for (int unit = range.start; unit < range.end; ++unit)
                parts_[unit] = word_part_of(stand_in_for_cutting(QChar(unit)));
    }

    /// Appends the tokens from `at` on. Returns where it stopped: at a space, at the end, or at what needs ICU.
    int append_tokens(QStringView text, int at, std::vector<Token>& tokens) const {
        const auto part_at = [&, units = text.utf16(), size = int(text.size())](int place) {
            return place < size && units[place] < parts_.size() ? parts_[units[place]] : WordPart::NotSimple;
        };
        for (WordPart part = part_at(at); part != WordPart::NotSimple;) {
            const int start = at;
            at = part == WordPart::Letter ? past_ascii_letters(text, at + 1) : at + 1;
            WordPart next = part_at(at);
            const bool is_mark = part != WordPart::Letter && part != WordPart::Digit;
            while (!is_mark) {
                while (next == part)
                    next = part_at(++at);
                if (next == WordPart::Letter || next == WordPart::Digit)
                    return start;
                const bool may_join = next == WordPart::MarkInsideEither ||
                                      (next == WordPart::MarkInsideNumbers && part == WordPart::Digit);
                if (!may_join || part_at(at + 1) != part)
                    break;
                next = part_at(++at);
            }
            Token& token = tokens.emplace_back();
            token.span = {start, at};
            token.kind = is_mark ? TokenKind::Mark : part == WordPart::Digit ? TokenKind::Number : TokenKind::Word;
            part = next;
        }
        return at;
    }

private:
    std::array<WordPart, 0x2027> parts_{};
};

} // namespace

std::vector<Token> tokenise(QStringView text) {
    static const PlainCutter plain;
    std::vector<Token> tokens;
    tokens.reserve(text.size() / 4);
    const int size = int(text.size());
    // No token spans a space, so ICU gets only those stretches between spaces that need it.
    int unread = 0;
    for (int start = 0, end = 0; start < size; start = end + 1) {
        const auto first = std::ssize(tokens);
        end = plain.append_tokens(text, start, tokens);
        if (end == start || (end < size && text[end] != u' ')) {
            tokens.resize(first);
            while (end < size && text[end] != u' ')
                ++end;
            continue;
        }
        if (unread < start) {
            const auto last = std::ssize(tokens);
            append_icu_tokens(text, {unread, start}, tokens);
            std::rotate(tokens.begin() + first, tokens.begin() + last, tokens.end());
        }
        unread = end + 1;
    }
    if (unread < size)
        append_icu_tokens(text, {unread, size}, tokens);
    return tokens;
}

std::vector<Span> split_sentences(QStringView text) {
    thread_local const Breaker breaker = make_breaker(icu::BreakIterator::createSentenceInstance);
    std::vector<Span> sentences;
    for_each_segment(*breaker, text, 0, [&](Span span) {
        while (span.end > span.start && text[span.end - 1].isSpace())
            --span.end;
        if (span.length() > 0)
            sentences.push_back(span);
    });
    return sentences;
}

int count_words(QStringView text) {
    return int(std::ranges::count_if(tokenise(text), &Token::counts_as_word));
}

} // namespace ductus

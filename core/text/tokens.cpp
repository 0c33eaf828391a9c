#include "core/text/tokens.h"

#include "core/text/normalise.h"

#include <QVarLengthArray>
#include <unicode/brkiter.h>

#include <algorithm>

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

bool is_ascii_letter(char16_t unit) {
    return unsigned((unit | 0x20) - u'a') < 26;
}

} // namespace

std::vector<Token> tokenise(QStringView text) {
    std::vector<Token> tokens;
    tokens.reserve(text.size() / 4);
    const char16_t* const units = text.utf16();
    const int size = int(text.size());
    // No token spans a space, and ICU is slow: it is spared the plain words between spaces, with their comma or stop.
    int unread = 0;
    for (int start = 0, end = 0; start < size; start = end + 1) {
        int letters = start;
        while (letters < size && is_ascii_letter(units[letters]))
            ++letters;
        for (end = letters; end < size && units[end] != u' ';)
            ++end;
        const bool one_mark = end == letters + 1 && (units[letters] == u',' || units[letters] == u'.');
        if (letters == start || (end != letters && !one_mark))
            continue;
        if (unread < start)
            append_icu_tokens(text, {unread, start}, tokens);
        tokens.push_back({{start, letters}, TokenKind::Word});
        if (one_mark)
            tokens.push_back({{letters, end}, TokenKind::Mark});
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

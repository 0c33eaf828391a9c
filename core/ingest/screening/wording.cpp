#include "core/ingest/screening/wording.h"

#include <algorithm>
#include <array>

namespace ductus {
namespace {

/// Each ASCII letter in lower case, each digit itself, and 0 for the rest.
constexpr std::array<char, 128> folded_ascii = [] {
    std::array<char, 128> table{};
    for (char letter = 'a'; letter <= 'z'; ++letter)
        table[letter] = table[letter - 'a' + 'A'] = letter;
    for (char digit = '0'; digit <= '9'; ++digit)
        table[digit] = digit;
    return table;
}();

/// The most units that a word may have in the script of `unit`.
int longest_word_of(char16_t unit) {
    if (unit >= 0x3400 && unit <= 0x9FFF)
        return 1;
    if (unit >= 0x3040 && unit <= 0x30FF)
        return 2;
    const bool unspaced = (unit >= 0xE00 && unit <= 0x109F) || (unit >= 0x1780 && unit <= 0x17FF);
    return unspaced ? 4 : std::numeric_limits<int>::max();
}

} // namespace

std::vector<WordHash> hash_words(QStringView normalised, std::vector<Span>* spans) {
    const char16_t* const units = normalised.utf16();
    const int size = int(normalised.size());
    std::vector<WordHash> hashes;
    hashes.reserve(size / 5 + 1);
    for (int at = 0; at < size;) {
        const int start = at;
        WordHash hash = 0x811c9dc5;
        for (; at < size; ++at) {
            char32_t folded = 0;
            if (const char16_t unit = units[at]; unit < folded_ascii.size())
                folded = char32_t(folded_ascii[unit]);
            else if (at - start < longest_word_of(unit) &&
                     (QChar::isLetterOrNumber(unit) || QChar::isMark(unit) || unit == 0x200C))
                folded = QChar::toCaseFolded(char32_t(unit));
            if (folded == 0)
                break;
            hash = (hash ^ folded) * 0x01000193;
        }
        if (at == start) {
            ++at;
            continue;
        }
        hashes.push_back(hash);
        if (spans)
            spans->push_back({start, at});
        at += at < size && units[at] == u' ' ? 1 : 0;
    }
    return hashes;
}

LocatedWords::LocatedWords(QStringView text, std::span<const Exclusion> exclusions)
    : normalised(normalise_mapped(text, exclusions)), hashes(hash_words(normalised.text, &spans)) {}

QStringView LocatedWords::spelling(Span words) const {
    const int start = spans[words.start].start;
    return QStringView(normalised.text).sliced(start, spans[words.end - 1].end - start);
}

Span LocatedWords::source(Span words) const {
    return normalised.source_of({spans[words.start].start, spans[words.end - 1].end});
}

Span LocatedWords::source_with_punctuation(Span words) const {
    const QString& text = normalised.text;
    Span span{spans[words.start].start, spans[words.end - 1].end};
    while (span.start > 0 && text[span.start - 1].isPunct())
        --span.start;
    while (span.end < text.size() && text[span.end].isPunct())
        ++span.end;
    return normalised.source_of(span);
}

} // namespace ductus

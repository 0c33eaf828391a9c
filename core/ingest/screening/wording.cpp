#include "core/ingest/screening/wording.h"

#include "core/base/parallel.h"

#include <algorithm>
#include <array>

namespace ductus {
namespace {

/// A word's hash doubles with each letter and adds this, which takes the processor one step.
constexpr WordHash letter_value(char32_t folded) {
    std::uint64_t mixed = folded * 0x9e3779b97f4a7c15ULL;
    mixed = (mixed ^ mixed >> 32) * 0xd6e8feb86659fd93ULL;
    return WordHash(mixed >> 32) | 1;
}

/// 0 for what is no letter or digit.
constexpr std::array<WordHash, 128> ascii_values = [] {
    std::array<WordHash, 128> table{};
    for (char letter = 'a'; letter <= 'z'; ++letter)
        table[letter] = table[letter - 'a' + 'A'] = letter_value(letter);
    for (char digit = '0'; digit <= '9'; ++digit)
        table[digit] = letter_value(digit);
    return table;
}();

WordHash value_beyond_ascii(char16_t unit) {
    constexpr char16_t non_joiner = 0x200C;
    const bool in_word = QChar::isLetterOrNumber(unit) || QChar::isMark(unit) || unit == non_joiner;
    return in_word ? letter_value(QChar::toCaseFolded(char32_t(unit))) : 0;
}

/// The most units that a word may have in the script of `unit`.
int longest_word_of(char16_t unit) {
    if (unit >= 0x3400 && unit <= 0x9FFF)
        return 1;
    if (unit >= 0x3040 && unit <= 0x30FF)
        return 2;
    const bool unspaced = (unit >= 0xE00 && unit <= 0x109F) || (unit >= 0x1780 && unit <= 0x17FF);
    return unspaced ? 4 : std::numeric_limits<int>::max();
}

/// Word ends cannot be predicted, so no branch depends on them: each step writes a hash, and only an end keeps it.
template <bool WithSpans>
void append_word_hashes(QStringView text, std::vector<WordHash>& hashes, std::vector<Span>* spans) {
    constexpr int block = 1024;
    std::array<WordHash, block> found;
    const char16_t* const units = text.utf16();
    const int size = int(text.size());
    WordHash hash = 0;
    int length = 0;
    for (int first = 0; first < size; first += block) {
        int count = 0;
        for (int at = first; at < std::min(size, first + block); ++at) {
            const char16_t unit = units[at];
            const WordHash value = unit < ascii_values.size() ? ascii_values[unit] : value_beyond_ascii(unit);
            WordHash goes_on = WordHash(0) - WordHash(value != 0);
            if (unit >= ascii_values.size() && length >= longest_word_of(unit)) [[unlikely]]
                goes_on = 0;
            const int ends = int(length != 0) & int(~goes_on & 1);
            if (WithSpans && ends != 0)
                spans->push_back({at - length, at});
            found[count] = hash;
            count += ends;
            hash = (2 * hash & goes_on) + value;
            length = int(length & goes_on) + int(value != 0);
        }
        hashes.insert(hashes.end(), found.begin(), found.begin() + count);
    }
    if (length > 0) {
        hashes.push_back(hash);
        if (WithSpans)
            spans->push_back({size - length, size});
    }
}

/// Printable ASCII, white space, quotes and dashes, in which normalising changes no word.
DUCTUS_VECTORISED bool has_only_plain_units(QStringView text) {
    const char16_t* const units = text.utf16();
    char16_t others = 0;
#pragma omp simd reduction(| : others)
    for (qsizetype at = 0; at < text.size(); ++at) {
        const char16_t unit = units[at];
        others |= char16_t(char16_t(unit - 0x20) > 0x5E) & char16_t(char16_t(unit - 0x9) > 4) &
                  char16_t(char16_t(unit - 0x2010) > 0x17);
    }
    return others == 0;
}

} // namespace

std::vector<WordHash> hash_words(QStringView normalised, std::vector<Span>* spans) {
    std::vector<WordHash> hashes;
    hashes.reserve(normalised.size() / 5 + 1);
    if (spans)
        append_word_hashes<true>(normalised, hashes, spans);
    else
        append_word_hashes<false>(normalised, hashes, spans);
    return hashes;
}

std::vector<WordHash> hash_analysed_words(const Document& document) {
    const bool as_it_stands = document.exclusions.empty() && has_only_plain_units(document.text);
    return hash_words(as_it_stands ? document.text : analysed_text(document));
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

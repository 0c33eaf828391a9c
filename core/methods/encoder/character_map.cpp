#include "core/methods/encoder/character_map.h"

#include "core/methods/encoder/subword_tokenizer.h"

#include <QTextBoundaryFinder>
#include <QtEndian>

namespace ductus {
namespace {

/// `tokenizers` looks up a character together with its marks only if they take fewer bytes than this.
constexpr qsizetype long_grapheme_bytes = 6;
/// The longest that Unicode has takes 33.
constexpr qsizetype most_replacement_bytes = 256;

/// One cell of the trie, in the layout of the library darts-clone.
struct TrieCell {
    std::uint32_t bits;

    bool is_reached_by(std::uint8_t byte) const { return (bits & 0x800000FFU) == byte; }
    bool ends_key() const { return (bits & 0x100U) != 0; }
    std::uint32_t offset() const { return (bits >> 10) << ((bits & 0x200U) != 0 ? 8 : 0); }
    std::uint32_t value() const { return bits & 0x7FFFFFFFU; }
};

} // namespace

CharacterMap::CharacterMap(const QByteArray& compiled) {
    if (compiled.isEmpty())
        return;
    constexpr qsizetype cell_bytes = sizeof(std::uint32_t);
    const qsizetype trie_bytes = compiled.size() < cell_bytes ? 0 : qFromLittleEndian<quint32>(compiled.constData());
    sound_ = trie_bytes > 0 && trie_bytes % cell_bytes == 0 && trie_bytes < compiled.size() - cell_bytes &&
             compiled.endsWith('\0');
    if (!sound_)
        return;
    trie_.resize(trie_bytes / cell_bytes);
    qFromLittleEndian<quint32>(compiled.constData() + cell_bytes, std::ssize(trie_), trie_.data());
    replacements_ = compiled.sliced(cell_bytes + trie_bytes);
    sound_ = std::ranges::all_of(replacements_.split('\0'),
                                 [](const QByteArray& one) { return one.size() <= most_replacement_bytes; });
}

std::optional<QString> CharacterMap::replacement(QByteArrayView characters) const {
    const auto cell = [&](std::uint32_t at) { return TrieCell{at < trie_.size() ? trie_[at] : ~0U}; };
    std::uint32_t at = cell(0).offset();
    for (const std::uint8_t byte : characters) {
        const TrieCell next = cell(at ^ byte);
        if (byte == 0 || !next.is_reached_by(byte))
            break;
        at ^= byte ^ next.offset();
        if (const qsizetype start = cell(at).value(); next.ends_key() && start < replacements_.size())
            return QString::fromUtf8(replacements_.constData() + start);
    }
    return {};
}

MappedText CharacterMap::applied_to(QStringView text) const {
    MappedText mapped;
    mapped.text.reserve(text.size());
    mapped.origins.reserve(text.size());
    const auto append = [&](QStringView characters, Span origin) {
        mapped.text.append(characters);
        mapped.origins.resize(mapped.text.size(), origin);
    };
    const auto replace = [&](Span origin) {
        const QByteArray bytes = text.sliced(origin.start, origin.length()).toUtf8();
        const std::optional<QString> found = bytes.size() < long_grapheme_bytes ? replacement(bytes) : std::nullopt;
        if (found)
            append(*found, origin);
        return found.has_value();
    };
    QTextBoundaryFinder graphemes(QTextBoundaryFinder::Grapheme, text);
    for (int first = 0, last = 0; (last = int(graphemes.toNextBoundary())) > first; first = last) {
        if (last - first > 1 && replace({first, last}))
            continue;
        for (int start = first, end = first; start < last; start = end) {
            next_character(text.first(last), end);
            if (!replace({start, end}))
                append(text.sliced(start, end - start), {start, end});
        }
    }
    return mapped;
}

} // namespace ductus

#pragma once

#include "core/text/mapped_text.h"

#include <optional>

namespace ductus {

/// A SentencePiece model's normalisation: a double-array trie from UTF-8 characters to the text that replaces them.
class CharacterMap {
public:
    /// `compiled` is the model's precompiled_charsmap. An empty one changes nothing.
    explicit CharacterMap(const QByteArray& compiled);

    /// Whether its parts fit together. No index inside the trie is trusted either way.
    bool is_sound() const { return sound_; }
    MappedText applied_to(QStringView text) const;

private:
    /// Of the shortest key that `characters` begin with.
    std::optional<QString> replacement(QByteArrayView characters) const;

    std::vector<std::uint32_t> trie_;
    /// Each ends in a zero byte.
    QByteArray replacements_;
    bool sound_ = true;
};

} // namespace ductus

#pragma once

#include <QStringView>

#include <cstdint>

namespace ductus {

// Stored models and the tagger's weights hold these hashes, so they must never change.

constexpr std::uint64_t combine_hashes(std::uint64_t first, std::uint64_t second) {
    const std::uint64_t mixed = (first * 0x9e3779b97f4a7c15ULL + second + 1) * 0xd6e8feb86659fd93ULL;
    return mixed ^ (mixed >> 32);
}

/// Stands for a word in any letter case, the same on every platform.
inline std::uint64_t caseless_hash(QStringView word) {
    std::uint64_t hash = 0;
    for (const QChar unit : word) {
        const char16_t code = unit.unicode();
        const bool plain = code < u'A' || (code > u'Z' && code < 0x80);
        hash = combine_hashes(hash, plain ? code : unit.toCaseFolded().unicode());
    }
    return hash;
}

} // namespace ductus

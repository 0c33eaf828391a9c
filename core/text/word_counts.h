#pragma once

#include "core/base/progress.h"

#include <QString>

#include <span>
#include <vector>

namespace ductus {

/// How often each word occurs in each of some texts, whatever its letter case. Numbers and marks are no words.
struct WordCounts {
    struct Entry {
        int word = 0;
        int count = 0;
    };

    /// The caseless_hash of each word.
    std::vector<std::uint64_t> words;
    std::vector<std::vector<Entry>> texts;

    WordCounts(std::span<const QString> counted, const Progress& progress);

    /// The at most `limit` words with the highest positive `frequency`, highest first.
    std::vector<int> commonest(std::span<const double> frequency, std::size_t limit) const;
};

/// The caseless_hash of each word of a text, in order.
std::vector<std::uint64_t> word_hashes(QStringView text);

} // namespace ductus

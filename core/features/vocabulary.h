#pragma once

#include "core/base/progress.h"
#include "core/features/streams.h"

namespace ductus {

struct KeyUse {
    Key key = 0;
    std::uint32_t texts = 0;
    std::uint32_t occurrences = 0;
};

using ChannelCounts = std::array<std::vector<KeyCount>, channel_count>;
using Vocabulary = std::array<std::vector<KeyUse>, channel_count>;

/// Each channel's n-grams, from the one in most texts to the rarest. Where there are more than `limit` in all, those
/// found in the fewest texts are dropped.
Vocabulary rank_ngrams(std::span<const ChannelCounts> texts, std::size_t limit, const Progress& progress);

} // namespace ductus

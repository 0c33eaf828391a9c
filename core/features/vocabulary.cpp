#include "core/features/vocabulary.h"

#include "core/base/parallel.h"

#include <boost/sort/pdqsort/pdqsort.hpp>

namespace ductus {
namespace {

std::vector<KeyUse> tally_channel(std::span<const ChannelCounts> texts, std::size_t channel, const Progress& progress) {
    KeyTable<std::array<std::uint32_t, 2>> table;
    std::size_t distinct = 0;
    for (const ChannelCounts& text : texts) {
        progress.check();
        const std::vector<KeyCount>& counts = text[channel];
        table.reserve(distinct + counts.size());
        for (std::size_t i = 0; i < counts.size(); ++i) {
            table.prefetch(counts[std::min(i + 16, counts.size() - 1)].key);
            auto& slot = table.find(counts[i].key);
            slot.key = counts[i].key;
            distinct += slot.value[0]++ == 0;
            slot.value[1] += counts[i].count;
        }
    }
    std::vector<KeyUse> uses(distinct + 1);
    std::size_t filled = 0;
    for (const auto& slot : table.all_slots()) {
        uses[filled] = {slot.key, slot.value[0], slot.value[1]};
        filled += slot.key != 0;
    }
    uses.pop_back();
    return uses;
}

/// The most texts that an n-gram can be in and still be dropped.
std::uint32_t rarity_cut(const Vocabulary& vocabulary, std::size_t text_count, std::size_t limit) {
    std::vector<std::size_t> with_count(text_count + 1);
    std::size_t left = 0;
    for (const auto& uses : vocabulary) {
        left += uses.size();
        for (const KeyUse& use : uses)
            ++with_count[use.texts];
    }
    std::uint32_t cut = 0;
    while (left > limit && cut + 1 < text_count)
        left -= with_count[++cut];
    return cut;
}

/// By texts, then occurrences, then key. It has no branch, since the outcome cannot be predicted.
bool is_commoner(const KeyUse& one, const KeyUse& other) {
    const auto frequency = [](const KeyUse& use) { return std::uint64_t(use.texts) << 32 | use.occurrences; };
    return frequency(one) + std::uint64_t(one.key > other.key) > frequency(other);
}

} // namespace

Vocabulary rank_ngrams(std::span<const ChannelCounts> texts, std::size_t limit, const Progress& progress) {
    Vocabulary vocabulary;
    parallel_for(channel_count, progress.part(0, 0.8),
                 [&](std::size_t channel) { vocabulary[channel] = tally_channel(texts, channel, progress); });
    const std::uint32_t cut = rarity_cut(vocabulary, texts.size(), limit);
    parallel_for(channel_count, progress.part(0.8, 1), [&](std::size_t channel) {
        std::erase_if(vocabulary[channel], [cut](const KeyUse& use) { return use.texts <= cut; });
        boost::sort::pdqsort_branchless(vocabulary[channel].begin(), vocabulary[channel].end(),
                                        [](const KeyUse& one, const KeyUse& other) { return is_commoner(one, other); });
    });
    return vocabulary;
}

} // namespace ductus

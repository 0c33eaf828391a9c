#include "core/features/vocabulary.h"

#include "core/base/parallel.h"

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

} // namespace

Vocabulary rank_ngrams(std::span<const ChannelCounts> texts, std::size_t limit, const Progress& progress) {
    Vocabulary vocabulary;
    parallel_for(channel_count, progress.part(0, 0.8),
                 [&](std::size_t channel) { vocabulary[channel] = tally_channel(texts, channel, progress); });
    const std::uint32_t cut = rarity_cut(vocabulary, texts.size(), limit);
    parallel_for(channel_count, progress.part(0.8, 1), [&](std::size_t channel) {
        std::erase_if(vocabulary[channel], [cut](const KeyUse& use) { return use.texts <= cut; });
        std::ranges::sort(vocabulary[channel], std::greater(),
                          [](const KeyUse& use) { return std::tuple(use.texts, use.occurrences, use.key); });
    });
    return vocabulary;
}

} // namespace ductus

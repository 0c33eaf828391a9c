#include "core/text/word_counts.h"

#include "core/base/parallel.h"
#include "core/text/tokens.h"
#include "core/text/word_hash.h"

#include <boost/unordered/unordered_flat_map.hpp>

namespace ductus {

std::vector<std::uint64_t> word_hashes(QStringView text) {
    const std::vector<Token> tokens = tokenise(text);
    std::vector<std::uint64_t> hashes;
    hashes.reserve(tokens.size());
    for (const Token& token : tokens)
        if (token.kind == TokenKind::Word)
            hashes.push_back(caseless_hash(token.in(text)));
    return hashes;
}

WordCounts::WordCounts(std::span<const QString> counted, const Progress& progress) : texts(counted.size()) {
    std::vector<std::vector<std::uint64_t>> hashes(counted.size());
    parallel_for(counted.size(), progress, [&](std::size_t text) { hashes[text] = word_hashes(counted[text]); });

    boost::unordered_flat_map<std::uint64_t, int> numbers;
    std::vector<int> counts;
    for (std::size_t text = 0; text < texts.size(); ++text) {
        progress.check();
        for (const std::uint64_t hash : std::exchange(hashes[text], {})) {
            const auto [found, is_new] = numbers.try_emplace(hash, int(words.size()));
            if (is_new) {
                words.push_back(hash);
                counts.push_back(0);
            }
            if (counts[found->second]++ == 0)
                texts[text].push_back({found->second, 0});
        }
        for (Entry& entry : texts[text])
            entry.count = std::exchange(counts[entry.word], 0);
    }
}

std::vector<int> WordCounts::commonest(std::span<const double> frequency, std::size_t limit) const {
    std::vector<int> order;
    for (int word = 0; word < int(words.size()); ++word)
        if (frequency[word] > 0)
            order.push_back(word);
    const std::size_t kept = std::min(limit, order.size());
    std::ranges::partial_sort(order, order.begin() + std::ptrdiff_t(kept), std::greater(),
                              [&](int word) { return std::pair(frequency[word], words[word]); });
    order.resize(kept);
    return order;
}

} // namespace ductus

#include "core/methods/lambdag/kneser_ney.h"

#include "core/base/parallel.h"
#include "core/text/word_hash.h"

#include <absl/container/flat_hash_map.h>

namespace ductus {

KneserNeyModels::KneserNeyModels(std::span<const Sample> samples, int order, double discount, std::size_t vocabulary,
                                 const Progress& progress)
    : count_(samples.size()), order_(order), uniform_(1 / double(vocabulary)) {
    std::vector<HashedPostings<Run>::OwnerEntries> runs(count_);
    parallel_for(count_, progress.part(0, 0.7),
                 [&](std::size_t model) { runs[model] = runs_of(samples[model], discount); });
    runs_ = {std::move(runs), progress};
}

KneserNeyModels::History KneserNeyModels::extended(const History& history, std::uint64_t token) const {
    History next{{}, std::min(history.length + 1, order_ - 1)};
    for (int length = 0; length <= history.length; ++length)
        next.last[length + 1] = combine_hashes(history.last[length], token);
    return next;
}

KneserNeyModels::History KneserNeyModels::sentence_start() const {
    constexpr std::uint64_t start_mark = 1;
    History history;
    while (history.length < order_ - 1)
        history = extended(history, start_mark);
    return history;
}

HashedPostings<KneserNeyModels::Run>::OwnerEntries KneserNeyModels::runs_of(const Sample& sample,
                                                                            double discount) const {
    struct Counts {
        std::uint64_t run = 0;
        /// Of the run without its last token.
        std::uint32_t history = 0;
        int count = 0;
        /// As a history: the sum of its followers' counts, and how many they are.
        int total = 0;
        int followers = 0;
    };
    std::vector<Counts> counts;
    absl::flat_hash_map<std::uint64_t, std::uint32_t> numbers;
    const auto number = [&](std::uint64_t run) {
        const auto [found, is_new] = numbers.try_emplace(run, std::uint32_t(counts.size()));
        if (is_new)
            counts.push_back({run});
        return found->second;
    };
    const History start = sentence_start();
    for (const HashedSentence* sentence : sample) {
        History history = start;
        for (const std::uint64_t token : *sentence) {
            const History next = extended(history, token);
            // The longest run counts each use; a shorter one counts the different tokens that come before it.
            for (int length = order_; length > 0; --length) {
                const std::uint32_t before = number(history.last[length - 1]);
                Counts& run = counts[number(next.last[length])];
                run.history = before;
                ++counts[before].total;
                if (run.count++ > 0)
                    break;
                ++counts[before].followers;
            }
            history = next;
        }
    }
    HashedPostings<Run>::OwnerEntries runs;
    runs.reserve(counts.size());
    for (const Counts& run : counts)
        runs.emplace_back(run.run, Run{run.count > 0 ? float((run.count - discount) / counts[run.history].total) : 0,
                                       run.total > 0 ? float(discount * run.followers / run.total) : 1});
    return runs;
}

void KneserNeyModels::predict(History& history, std::uint64_t token, std::span<double> probabilities) const {
    std::ranges::fill(probabilities, uniform_);
    const History next = extended(history, token);
    const auto pass_on = [&](std::uint32_t model, Run run) { probabilities[model] *= run.left_over; };
    const auto add_own = [&](std::uint32_t model, Run run) { probabilities[model] += run.own; };
    for (int length = 0; length <= history.length && runs_.for_each(history.last[length], pass_on); ++length)
        runs_.for_each(next.last[length + 1], add_own);
    history = next;
}

} // namespace ductus

#include "core/evaluation/conclusions/known_runs.h"

#include "core/base/parallel.h"
#include "core/evaluation/conclusions/rule_constants.h"
#include "core/text/ngrams.h"
#include "core/text/word_counts.h"

#include <boost/unordered/unordered_flat_set.hpp>

#include <bit>
#include <mutex>

namespace ductus {
namespace {

constexpr int known_run_words = 8;

/// Calls `found(hash, first)` for each run of `length` words.
template <class Found>
void for_each_word_run(std::span<const std::uint64_t> words, int length, const Found& found) {
    const auto roll = [&](std::uint64_t hash, int at) {
        return std::rotl(hash, 1) ^ words[at] ^ (at >= length ? std::rotl(words[at - length], length) : 0);
    };
    for_each_ngram(
        words.size(), length, [](std::size_t) { return false; }, roll, found);
}

/// The places of a key's two bits, in one cache line.
std::array<std::uint64_t, 2> bit_places(std::uint64_t key) {
    return {key, key ^ key >> 55};
}

/// The hash of the run that starts at each word.
std::vector<std::uint64_t> known_runs_of(std::span<const std::uint64_t> words) {
    std::vector<std::uint64_t> runs;
    runs.reserve(words.size());
    for_each_word_run(words, known_run_words, [&](std::uint64_t run, int) { runs.push_back(run); });
    return runs;
}

/// The filter is larger than the processor's cache, so a later run's line is fetched ahead.
void fetch_ahead(std::span<const std::uint8_t> bits, std::span<const std::uint64_t> runs, std::size_t at) {
    constexpr std::size_t lead = 16;
    if (at + lead < runs.size())
        __builtin_prefetch(&bits[runs[at + lead] / 8 & (bits.size() - 1)]);
}

void mark_runs(std::span<std::uint8_t> bits, std::span<const std::uint64_t> runs, std::uint64_t salt) {
    for (std::size_t at = 0; at < runs.size(); ++at) {
        fetch_ahead(bits, runs, at);
        for (const std::uint64_t key : {runs[at], runs[at] ^ salt})
            for (const std::uint64_t hash : bit_places(key))
                bits[hash / 8 & (bits.size() - 1)] |= 1U << hash % 8;
    }
}

/// Small, so that a run's two keys share a cache line.
std::uint64_t salt_of(int candidate) {
    return 1 + std::uint64_t(candidate) % 511;
}

} // namespace

double repeated_share(std::span<const std::uint64_t> words) {
    constexpr int length = 3;
    boost::unordered_flat_set<std::uint64_t> seen(words.size());
    for_each_word_run(words, length, [&](std::uint64_t hash, int) { seen.insert(hash); });
    return seen.empty() ? 0 : 1 - double(seen.size()) / double(words.size() - length + 1);
}

KnownRuns::KnownRuns(const KnownWriting& known, const Progress& progress) {
    constexpr std::size_t least_bytes = 1U << 16;
    const auto words = std::reduce(known.words.begin(), known.words.begin() + known.case_texts(), std::size_t(0));
    bits_.resize(std::bit_ceil(std::max(2 * words, least_bytes)));
    // Marking a batch under a lock is several times quicker than setting each bit atomically.
    constexpr std::size_t batch = 16;
    const std::span texts = std::span(known.set.texts).first(known.case_texts());
    std::mutex marking;
    parallel_for((texts.size() + batch - 1) / batch, progress, [&](std::size_t index) {
        const std::span own = texts.subspan(index * batch, std::min(batch, texts.size() - index * batch));
        std::array<std::vector<std::uint64_t>, batch> runs;
        for (std::size_t i = 0; i < own.size(); ++i)
            runs[i] = known_runs_of(hash_counted_words(own[i].text, tokenise(own[i].text)));
        const std::lock_guard lock(marking);
        for (std::size_t i = 0; i < own.size(); ++i)
            mark_runs(bits_, runs[i], known.set.is_reference(own[i]) ? 0 : salt_of(own[i].writer));
    });
}

KnownRuns::KnownRuns(const Archive& archive) : bits_(archive.get<std::uint8_t>("bits")) {
    Archive::require(std::has_single_bit(bits_.size()), "runs");
}

Archive KnownRuns::save() const {
    Archive archive;
    archive.put("bits", bits_);
    return archive;
}

std::vector<Span> KnownRuns::copied_stretches(std::span<const std::uint64_t> words) const {
    return stretches_with(0, words);
}

bool KnownRuns::is_source(int candidate, std::span<const std::uint64_t> words) const {
    return !stretches_with(salt_of(candidate), words).empty();
}

std::vector<Span> KnownRuns::stretches_with(std::uint64_t salt, std::span<const std::uint64_t> words) const {
    std::vector<Span> stretches;
    const std::vector<std::uint64_t> runs = known_runs_of(words);
    for (int first = 0; first < std::ssize(runs); ++first) {
        fetch_ahead(bits_, runs, first);
        unsigned is_marked = 1;
        for (const std::uint64_t hash : bit_places(runs[first] ^ salt))
            is_marked &= bits_[hash / 8 & (bits_.size() - 1)] >> hash % 8;
        if (is_marked == 0)
            continue;
        if (!stretches.empty() && stretches.back().end == first + known_run_words - 1)
            ++stretches.back().end;
        else
            stretches.push_back({first, first + known_run_words});
    }
    std::erase_if(stretches, [](const Span& stretch) { return stretch.length() < least_copied_words; });
    return stretches;
}

} // namespace ductus

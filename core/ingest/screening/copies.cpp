// Each text sends out a few of its five-word runs as probes: those with the least hashes, a fair sample. One pass over
// all texts finds who else holds each probe, and only texts that hold many of another's probes are compared in full.

#include "core/ingest/screening/copies.h"

#include "core/base/parallel.h"

#include <boost/unordered/unordered_flat_map.hpp>

#include <algorithm>
#include <bit>

namespace ductus {
namespace {

using RunHash = std::uint32_t;
using RunHashes = std::vector<RunHash>;

constexpr std::size_t run_words = 5;
constexpr std::size_t probes_per_text = 24;
constexpr int holders_per_probe = 8;
constexpr std::size_t comparisons_per_text = 4;
/// Fewer shared runs are a stock phrase, not a copy.
constexpr std::size_t least_shared_runs = 12;
constexpr double least_overlap = 0.3;

RunHashes runs_of(const std::vector<WordHash>& words) {
    RunHashes runs(words.size() < run_words ? 0 : words.size() - run_words + 1);
    for (std::size_t i = 0; i < runs.size(); ++i) {
        const std::uint64_t sum = words[i] * 0x9e3779b97f4a7c15ULL + words[i + 1] * 0xc2b2ae3d27d4eb4fULL +
                                  words[i + 2] * 0x165667b19e3779f9ULL + words[i + 3] * 0xd6e8feb86659fd93ULL +
                                  words[i + 4] * 0xff51afd7ed558ccdULL;
        runs[i] = RunHash(sum >> 32);
    }
    return runs;
}

RunHashes as_set(RunHashes runs) {
    // A radix sort, as comparing random hashes is slow.
    constexpr std::size_t fewest_dealt = 128;
    if (runs.size() < fewest_dealt) {
        std::ranges::sort(runs);
    } else {
        RunHashes dealt(runs.size());
        for (int shift = 0; shift < 32; shift += 8) {
            std::array<std::uint32_t, 256> starts{};
            for (const RunHash run : runs)
                ++starts[run >> shift & 0xFF];
            std::uint32_t total = 0;
            for (std::uint32_t& start : starts)
                total += std::exchange(start, total);
            for (const RunHash run : runs)
                dealt[starts[run >> shift & 0xFF]++] = run;
            runs.swap(dealt);
        }
    }
    runs.erase(std::unique(runs.begin(), runs.end()), runs.end());
    return runs;
}

RunHashes probes_of(const std::vector<WordHash>& words) {
    RunHashes runs = runs_of(words);
    if (runs.size() < least_shared_runs)
        return {};
    // Hashes are uniform, so nearly all can be dropped before sorting.
    const double cut = 2.0 * probes_per_text / double(runs.size()) * 0x1p32;
    RunHashes low;
    std::ranges::copy_if(runs, std::back_inserter(low), [&](RunHash run) { return run < cut; });
    low = as_set(std::move(low));
    if (low.size() < probes_per_text / 2)
        low = as_set(std::move(runs));
    return {low.begin(), low.begin() + std::min(low.size(), probes_per_text)};
}

/// Which texts hold each probe. Only the first few are kept, so a probe that thousands hold costs no more.
class ProbeHolders {
public:
    ProbeHolders(const std::vector<RunHashes>& probes, const Wordings& wordings, const Progress& progress) {
        std::size_t total = 0;
        for (const RunHashes& some : probes)
            total += some.size();
        // Few runs are probes: a bit table turns most away before the map is asked.
        const std::size_t mask = std::bit_ceil(total * 16 + 64) - 1;
        std::vector<bool> maybe_probe(mask + 1);
        slots_.reserve(total);
        for (const RunHashes& some : probes) {
            for (const RunHash probe : some) {
                slots_.try_emplace(probe, int(slots_.size()));
                maybe_probe[probe & mask] = true;
            }
        }
        std::vector<std::vector<int>> held(probes.size());
        parallel_for(probes.size(), progress, [&](std::size_t text) {
            if (probes[text].empty())
                return;
            for (const RunHash run : runs_of(wordings[text])) {
                if (const auto slot = maybe_probe[run & mask] ? slots_.find(run) : slots_.end(); slot != slots_.end())
                    held[text].push_back(slot->second);
            }
        });
        holders_.resize(slots_.size());
        for (std::size_t text = 0; text < held.size(); ++text) {
            for (const int slot : held[text]) {
                Holders& holders = holders_[slot];
                if (holders.count < holders_per_probe &&
                    (holders.count == 0 || holders.texts[holders.count - 1] != int(text)))
                    holders.texts[holders.count++] = int(text);
            }
        }
    }

    /// The other texts that hold enough of the `probes` of `text` to be worth comparing.
    std::vector<int> likely_wholes(int text, const RunHashes& probes) const {
        std::vector<int> others;
        for (const RunHash probe : probes) {
            const Holders& holders = holders_[slots_.at(probe)];
            std::copy_if(holders.texts.begin(), holders.texts.begin() + holders.count, std::back_inserter(others),
                         [&](int other) { return other != text; });
        }
        std::ranges::sort(others);
        std::vector<std::pair<std::ptrdiff_t, int>> ranked;
        for (auto first = others.begin(), last = first; first != others.end(); first = last) {
            last = std::upper_bound(first, others.end(), *first);
            if ((last - first) * 5 >= std::ssize(probes))
                ranked.emplace_back(first - last, *first);
        }
        std::ranges::sort(ranked);
        others.resize(std::min(ranked.size(), comparisons_per_text));
        for (std::size_t i = 0; i < others.size(); ++i)
            others[i] = ranked[i].second;
        return others;
    }

private:
    struct Holders {
        int count = 0;
        std::array<int, holders_per_probe> texts{};
    };
    boost::unordered_flat_map<RunHash, int> slots_;
    std::vector<Holders> holders_;
};

std::size_t count_shared(const RunHashes& one, const RunHashes& other) {
    const RunHashes& few = one.size() < other.size() ? one : other;
    const RunHashes& many = one.size() < other.size() ? other : one;
    if (many.size() > 16 * few.size())
        return std::ranges::count_if(few, [&](RunHash run) { return std::ranges::binary_search(many, run); });
    std::size_t shared = 0;
    for (std::size_t i = 0, j = 0; i < few.size() && j < many.size();) {
        const RunHash left = few[i];
        const RunHash right = many[j];
        shared += left == right;
        i += left <= right;
        j += right <= left;
    }
    return shared;
}

std::vector<int> originals_of(const Wordings& wordings, const Progress& progress) {
    std::vector<std::uint64_t> hashes(wordings.size());
    parallel_for(wordings.size(), progress, [&](std::size_t text) { hashes[text] = hash_phrase(wordings[text]); });
    std::vector<int> originals(wordings.size());
    boost::unordered_flat_map<std::uint64_t, int> first_with;
    for (int text = 0; text < std::ssize(wordings); ++text)
        originals[text] = wordings[text].empty() ? text : first_with.try_emplace(hashes[text], text).first->second;
    return originals;
}

} // namespace

Wordings read_wordings(std::span<const Document> documents, const Progress& progress) {
    Wordings wordings(documents.size());
    parallel_for(documents.size(), progress, [&](std::size_t i) { wordings[i] = hash_analysed_words(documents[i]); });
    return wordings;
}

Copies find_copies(const Wordings& wordings, const Progress& progress) {
    const std::size_t count = wordings.size();
    Copies copies{originals_of(wordings, progress.part(0, 0.1)), {}};
    std::vector<RunHashes> probes(count);
    parallel_for(count, progress.part(0.1, 0.3), [&](std::size_t text) {
        if (copies.original[text] == int(text))
            probes[text] = probes_of(wordings[text]);
    });
    const ProbeHolders holders(probes, wordings, progress.part(0.3, 0.6));
    std::vector<std::vector<int>> wholes(count);
    parallel_for(count, progress.part(0.6, 0.7),
                 [&](std::size_t text) { wholes[text] = holders.likely_wholes(int(text), probes[text]); });

    std::vector<bool> compared(count);
    for (int text = 0; text < int(count); ++text) {
        for (const int whole : wholes[text]) {
            copies.overlaps.push_back({text, whole});
            compared[text] = compared[whole] = true;
        }
    }
    std::vector<RunHashes> runs(count);
    parallel_for(count, progress.part(0.7, 0.9), [&](std::size_t text) {
        if (compared[text])
            runs[text] = as_set(runs_of(wordings[text]));
    });
    parallel_for(copies.overlaps.size(), progress.part(0.9, 1), [&](std::size_t i) {
        Overlap& overlap = copies.overlaps[i];
        const std::size_t shared = count_shared(runs[overlap.part], runs[overlap.whole]);
        overlap.share = shared < least_shared_runs ? 0 : double(shared) / double(runs[overlap.part].size());
    });
    std::erase_if(copies.overlaps, [](const Overlap& overlap) { return overlap.share < least_overlap; });
    std::ranges::stable_sort(copies.overlaps, {},
                             [](const Overlap& overlap) { return std::pair(overlap.part, -overlap.share); });
    return copies;
}

std::vector<Overlap> duplicate_pairs(const Copies& copies) {
    std::vector<Overlap> pairs;
    for (const Overlap& overlap : copies.overlaps) {
        if (overlap.is_near_duplicate() && (pairs.empty() || pairs.back().part != overlap.part))
            pairs.push_back(overlap);
    }
    for (int text = 0; text < std::ssize(copies.original); ++text) {
        if (copies.original[text] != text)
            pairs.push_back({text, copies.original[text], 1});
    }
    return pairs;
}

} // namespace ductus

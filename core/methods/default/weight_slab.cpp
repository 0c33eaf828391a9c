#include "core/methods/default/weight_slab.h"

#include "core/base/parallel.h"

namespace ductus {

/// Calls `value_of(entry, index of an entry soon to come)` once for each entry.
template <class ValueOf>
[[gnu::always_inline]] inline WeightSlab::Row WeightSlab::gather(std::span<const SparseEntry> entries,
                                                                 const ValueOf& value_of) const {
    constexpr std::size_t lines_ahead = 48;
    const Line* const lines = lines_.data();
    float uppers[lane_count] = {};
    float lowers[lane_count] = {};
    for (std::size_t i = 0; i < entries.size(); ++i) {
        const std::uint32_t ahead = entries[std::min(i + lines_ahead, entries.size() - 1)].index;
        __builtin_prefetch(lines + ahead);
        const std::uint32_t* const line = lines[entries[i].index].data();
        const float value = value_of(entries[i], ahead);
#pragma omp simd
        for (std::size_t lane = 0; lane < lane_count; ++lane) {
            uppers[lane] += value * upper(line[lane]);
            lowers[lane] += value * lower(line[lane]);
        }
    }
    Row sums;
    std::copy_n(uppers, lane_count, sums.begin());
    std::copy_n(lowers, lane_count, sums.begin() + lane_count);
    return sums;
}

DUCTUS_VECTORISED WeightSlab::Row WeightSlab::products(std::span<const SparseEntry> entries) const {
    return gather(entries, [](SparseEntry entry, std::uint32_t) { return entry.value; });
}

DUCTUS_VECTORISED WeightSlab::Row WeightSlab::products(std::span<const SparseEntry> entries, const float* factors,
                                                       float& square) const {
    float sum = 0;
    const Row sums = gather(entries, [&](SparseEntry entry, std::uint32_t ahead) {
        __builtin_prefetch(factors + ahead);
        const float value = entry.value * factors[entry.index];
        sum += value * entry.value;
        return value;
    });
    square = sum;
    return sums;
}

DUCTUS_VECTORISED void WeightSlab::add(std::span<const SparseEntry> entries, const Row& amounts) {
    Line* const lines = lines_.data();
    float held[width];
    std::ranges::copy(amounts, held);
    for (const SparseEntry entry : entries) {
        std::uint32_t* const line = lines[entry.index].data();
#pragma omp simd
        for (std::size_t lane = 0; lane < lane_count; ++lane)
            line[lane] = pair(upper(line[lane]) + entry.value * held[lane],
                              lower(line[lane]) + entry.value * held[lane_count + lane]);
    }
}

} // namespace ductus

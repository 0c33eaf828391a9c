#include "core/statistics/sparse.h"

#include "core/base/parallel.h"

namespace ductus {
namespace {

/// So many cache lines are asked for before they are needed.
constexpr std::size_t lines_ahead = 32;

// The width is fixed at compile time so that the sums stay in registers.
template <std::size_t Width, class Cell>
[[gnu::always_inline]] inline void gather_columns(std::span<const SparseEntry> entries, RowTable<const Cell> table,
                                                  std::size_t from, float* sum) {
    constexpr std::size_t prefetch_distance = lines_ahead / ((Width * sizeof(Cell) + 63) / 64);
    float sums[Width];
    std::copy_n(sum, Width, sums);
    for (std::size_t i = 0; i < entries.size(); ++i) {
        const Cell* const ahead = table.row(entries[std::min(i + prefetch_distance, entries.size() - 1)].index) + from;
        for (std::size_t line = 0; line < Width; line += 64 / sizeof(Cell))
            __builtin_prefetch(ahead + line);
        if constexpr (sizeof(Cell) == 1)
            __builtin_prefetch(ahead + Width - 1);
        const Cell* const row = table.row(entries[i].index) + from;
        const float value = entries[i].value;
#pragma omp simd
        for (std::size_t column = 0; column < Width; ++column)
            sums[column] += value * float(row[column]);
    }
    std::copy_n(sums, Width, sum);
}

template <class Cell>
[[gnu::always_inline]] inline void gather_any(std::span<const SparseEntry> entries, RowTable<const Cell> table,
                                              std::span<float> sum) {
    std::size_t done = 0;
    for (; done + 64 <= sum.size(); done += 64)
        gather_columns<64>(entries, table, done, &sum[done]);
    for (; done + 32 <= sum.size(); done += 32)
        gather_columns<32>(entries, table, done, &sum[done]);
    if (done < sum.size())
        gather_columns<lane_count>(entries, table, done, &sum[done]);
}

} // namespace

DUCTUS_VECTORISED void gather_rows(std::span<const SparseEntry> entries, RowTable<const float> table,
                                   std::span<float> sum) {
    gather_any(entries, table, sum);
}

DUCTUS_VECTORISED void gather_steps(std::span<const SparseEntry> entries, RowTable<const std::int8_t> table,
                                    std::span<float> sum) {
    gather_any(entries, table, sum);
}

DUCTUS_VECTORISED void scatter_row(std::span<const SparseEntry> entries, std::span<const float> row,
                                   RowTable<float> table) {
    for (std::size_t first = 0; first < row.size(); first += lane_count) {
        float amounts[lane_count];
        std::copy_n(&row[first], lane_count, amounts);
        if (std::ranges::all_of(amounts, [](float amount) { return amount == 0; }))
            continue;
        for (const SparseEntry entry : entries) {
            float* const cells = table.row(entry.index) + first;
#pragma omp simd
            for (std::size_t lane = 0; lane < lane_count; ++lane)
                cells[lane] += entry.value * amounts[lane];
        }
    }
}

DUCTUS_VECTORISED float quantise_row(std::span<const float> row, std::int8_t* steps, float most) {
    const float* const values = row.data();
    const std::size_t size = row.size();
    float largest = 0;
#pragma omp simd reduction(max : largest)
    for (std::size_t i = 0; i < size; ++i)
        largest = largest > std::abs(values[i]) ? largest : std::abs(values[i]);
    const float per_unit = largest > 1e-30F ? most / largest : 0;
#pragma omp simd
    for (std::size_t i = 0; i < size; ++i)
        steps[i] = std::int8_t(int(values[i] * per_unit + 128.5F) - 128);
    return largest / most;
}

} // namespace ductus

#include "core/statistics/sparse.h"

#include "core/base/parallel.h"

namespace ductus {
namespace {

constexpr std::size_t prefetch_distance = 8;

// The width is fixed at compile time so that the sums stay in registers.
template <std::size_t Width, class Cell>
[[gnu::always_inline]] inline void gather_columns(std::span<const SparseEntry> entries, RowTable<const Cell> table,
                                                  std::size_t from, float* sum) {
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

DUCTUS_VECTORISED void gather_panel(std::span<const SparseEntry> entries, RowTable<const PanelRow> table,
                                    std::span<float, panel_width> sum) {
    constexpr std::size_t half = panel_width / 2;
    float sums[panel_width] = {};
    for (std::size_t i = 0; i < entries.size(); ++i) {
        // This also keeps GCC 12 from fusing two rounds of the loop, which it then fails to vectorise.
        __builtin_prefetch(entries.data() + i + 8 * prefetch_distance);
        const std::uint32_t* const pairs = table.cells[entries[i].index - table.first].pairs;
        const float value = entries[i].value;
#pragma omp simd
        for (std::size_t column = 0; column < half; ++column) {
            sums[column] += value * std::bit_cast<float>(pairs[column] << 16);
            sums[half + column] += value * std::bit_cast<float>(pairs[column] & 0xFFFF0000U);
        }
    }
    std::copy_n(sums, panel_width, sum.begin());
}

DUCTUS_VECTORISED void scatter_row(std::span<const SparseEntry> entries, std::span<const float> row,
                                   RowTable<float> table) {
    std::vector<std::size_t> firsts;
    for (std::size_t first = 0; first < row.size(); first += lane_count)
        if (std::ranges::any_of(row.subspan(first, lane_count), [](float value) { return value != 0; }))
            firsts.push_back(first);
    for (std::size_t i = 0; i < entries.size() && !firsts.empty(); ++i) {
        const float* const ahead = table.row(entries[std::min(i + prefetch_distance, entries.size() - 1)].index);
        float* const cells = table.row(entries[i].index);
        const float value = entries[i].value;
        for (const std::size_t first : firsts) {
            __builtin_prefetch(ahead + first);
#pragma omp simd
            for (std::size_t lane = 0; lane < lane_count; ++lane)
                cells[first + lane] += value * row[first + lane];
        }
    }
}

DUCTUS_VECTORISED float quantise_row(std::span<const float> row, std::int8_t* steps) {
    const float* const values = row.data();
    const std::size_t size = row.size();
    float largest = 0;
#pragma omp simd reduction(max : largest)
    for (std::size_t i = 0; i < size; ++i)
        largest = largest > std::abs(values[i]) ? largest : std::abs(values[i]);
    const float per_unit = largest > 1e-30F ? 127 / largest : 0;
#pragma omp simd
    for (std::size_t i = 0; i < size; ++i)
        steps[i] = std::int8_t(int(values[i] * per_unit + 128.5F) - 128);
    return largest / 127;
}

} // namespace ductus

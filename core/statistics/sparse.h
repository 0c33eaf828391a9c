#pragma once

#include <bit>
#include <cstdint>
#include <span>

namespace ductus {

struct SparseEntry {
    std::uint32_t index = 0;
    float value = 0;
};

/// Dense rows are worked on in whole vectors of this many values.
constexpr std::size_t lane_count = 16;
constexpr std::size_t padded(std::size_t columns) {
    return (columns + lane_count - 1) / lane_count * lane_count;
}

/// Dense rows, numbered from `first`.
template <class Cell>
struct RowTable {
    Cell* cells = nullptr;
    std::size_t stride = 0;
    std::uint32_t first = 0;

    Cell* row(std::uint32_t index) const { return cells + (index - first) * stride; }
};

/// sum += value × table row, for each entry. `sum` has a padded size, and that many values are read from each row.
void gather_rows(std::span<const SparseEntry> entries, RowTable<const float> table, std::span<float> sum);
void gather_steps(std::span<const SparseEntry> entries, RowTable<const std::int8_t> table, std::span<float> sum);

constexpr std::size_t panel_width = 64;

/// A row of values rounded to the upper half of a float, so that a table of them stays in the cache.
struct alignas(64) PanelRow {
    std::uint32_t pairs[panel_width / 2] = {};

    /// Once for each column.
    void set(std::size_t column, float value) {
        const std::uint32_t upper = (std::bit_cast<std::uint32_t>(value) + 0x8000U) >> 16;
        pairs[column % (panel_width / 2)] |= column < panel_width / 2 ? upper : upper << 16;
    }
};

/// sum = the total of value × table row over the entries.
void gather_panel(std::span<const SparseEntry> entries, RowTable<const PanelRow> table,
                  std::span<float, panel_width> sum);

/// table row += value × `row`, for each entry. `row` has a padded size.
void scatter_row(std::span<const SparseEntry> entries, std::span<const float> row, RowTable<float> table);

/// Rounds `row` to whole steps from -127 to 127, and returns the size of a step.
float quantise_row(std::span<const float> row, std::int8_t* steps);

} // namespace ductus

#pragma once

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

/// table row += value × `row`, for each entry. `row` has a padded size.
void scatter_row(std::span<const SparseEntry> entries, std::span<const float> row, RowTable<float> table);

/// Rounds `row` to whole steps from -`most` to `most`, and returns the size of a step.
float quantise_row(std::span<const float> row, std::int8_t* steps, float most = 127);

} // namespace ductus

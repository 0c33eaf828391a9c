// The method of Four Russians: the 256 sums of eight values are tabulated once, and each byte then looks one up.
#include "core/explain/bit_matrix.h"

#include "core/base/parallel.h"

#include <cstring>

namespace ductus {
namespace {

using SubsetSums = std::array<double, 256>;
/// As many as stay in the processor's first cache.
constexpr std::size_t tables_at_once = 8;
constexpr std::size_t values_at_once = 8 * tables_at_once;

std::size_t bytes_for_bits(std::size_t bits) {
    return (bits + values_at_once - 1) / values_at_once * tables_at_once;
}

DUCTUS_VECTORISED void tabulate_subsets(const double* eight, SubsetSums& sums) {
    std::array<double, 16> low{};
    std::array<double, 16> high{};
    for (unsigned bit = 0; bit < 4; ++bit) {
        for (unsigned subset = 0; subset < 1U << bit; ++subset) {
            low[subset | 1U << bit] = low[subset] + eight[bit];
            high[subset | 1U << bit] = high[subset] + eight[4 + bit];
        }
    }
    for (std::size_t upper = 0; upper < high.size(); ++upper)
        for (std::size_t lower = 0; lower < low.size(); ++lower)
            sums[16 * upper + lower] = high[upper] + low[lower];
}

std::vector<double> sum_marked(std::span<const std::uint8_t> bytes, std::size_t count, std::span<const double> values) {
    std::vector<double> sums(count);
    std::array<SubsetSums, tables_at_once> tables{};
    for (std::size_t first = 0; first < values.size(); first += values_at_once) {
        std::array<double, values_at_once> some{};
        std::copy_n(&values[first], std::min(values_at_once, values.size() - first), some.begin());
        for (std::size_t table = 0; table < tables_at_once; ++table)
            tabulate_subsets(&some[8 * table], tables[table]);
        const std::uint8_t* const marks = bytes.data() + first / 8 * count;
        for (std::size_t i = 0; i < count; ++i) {
            const auto pair = [&](std::size_t table) {
                return tables[table][marks[table * count + i]] + tables[table + 1][marks[(table + 1) * count + i]];
            };
            sums[i] += (pair(0) + pair(2)) + (pair(4) + pair(6));
        }
    }
    return sums;
}

/// Up to eight cells, the first in the lowest bit.
std::uint8_t packed_cells(const std::uint8_t* cells, std::size_t count) {
    std::uint64_t eight = 0;
    count >= 8 ? std::memcpy(&eight, cells, 8) : std::memcpy(&eight, cells, count);
    return std::uint8_t(eight * 0x0102040810204080ULL >> 56);
}

} // namespace

BitMatrix::BitMatrix(std::span<const std::uint8_t> cells, std::size_t columns)
    : rows_(cells.size() / columns), columns_(columns), row_bytes_(bytes_for_bits(columns) * rows_),
      column_bytes_(bytes_for_bits(rows_) * columns) {
    for (std::size_t row = 0; row < rows_; ++row) {
        const std::uint8_t* const own = &cells[row * columns];
        for (std::size_t column = 0; column < columns; column += 8)
            row_bytes_[column / 8 * rows_ + row] = packed_cells(own + column, columns - column);
        std::uint8_t* const bytes = &column_bytes_[row / 8 * columns];
        for (std::size_t column = 0; column < columns; ++column)
            bytes[column] |= own[column] << row % 8;
    }
}

std::vector<double> BitMatrix::sum_by_row(std::span<const double> values) const {
    return sum_marked(row_bytes_, rows_, values);
}

std::vector<double> BitMatrix::sum_by_column(std::span<const double> values) const {
    return sum_marked(column_bytes_, columns_, values);
}

} // namespace ductus

#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace ductus {

/// A matrix of zeros and ones, for many products with it and with its transpose.
class BitMatrix {
public:
    /// `cells` are 0 or 1, row after row.
    BitMatrix(std::span<const std::uint8_t> cells, std::size_t columns);

    /// For each row, the sum of the `values` of the columns in which it has a one.
    std::vector<double> sum_by_row(std::span<const double> values) const;
    /// For each column, the sum of the `values` of the rows in which it has a one.
    std::vector<double> sum_by_column(std::span<const double> values) const;

private:
    std::size_t rows_;
    std::size_t columns_;
    /// For each eight columns a byte for each row, and for each eight rows a byte for each column.
    std::vector<std::uint8_t> row_bytes_;
    std::vector<std::uint8_t> column_bytes_;
};

} // namespace ductus

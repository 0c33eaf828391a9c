#pragma once

#include "core/statistics/matrix.h"

#include <cstdint>

namespace ductus {

/// A symmetric matrix in half the room.
class LowerTriangle {
public:
    explicit LowerTriangle(std::size_t size = 0) : size_(size), values_(start(size)) {}

    /// Up to the diagonal, and with it.
    std::span<float> row(std::size_t index) { return {values_.data() + start(index), index + 1}; }
    std::span<const float> row(std::size_t index) const { return {values_.data() + start(index), index + 1}; }
    Matrix unfolded() const;

private:
    static std::size_t start(std::size_t row) { return row * (row + 1) / 2; }

    std::size_t size_;
    std::vector<float, LineAllocator<float>> values_;
};

/// `right` may have more rows than `left` has columns; they are ignored.
Matrix multiply(const Matrix& left, const Matrix& right);

/// Of each row with each.
LowerTriangle inner_products(const Matrix& rows);

/// The given rows of `matrix`, in that order.
Matrix select_rows(const Matrix& matrix, std::span<const int> rows);
Matrix select_columns(const Matrix& matrix, std::span<const int> columns);
/// Of at most the first `rows` rows.
Matrix transposed(const Matrix& matrix, std::size_t rows = SIZE_MAX);

/// What turns a column's values into z-scores.
struct ZScale {
    double mean = 0;
    double deviation = 0;
};

/// For each column, m = Σ wx / `total` and √(Σ w(x − m)² / (`total` − `lost`)), over as many rows as have `weights`.
/// Those add up to `total`. With `lost` = 1 it is the sample standard deviation.
std::vector<ZScale> column_scales(const Matrix& matrix, std::span<const double> weights, double total, double lost = 0);

/// Inverts a symmetric positive definite matrix in place, by Cholesky's method. Only its lower triangle is read.
void invert_symmetric(Matrix& matrix);

/// Solves a small symmetric positive definite system; `values` becomes the solution. False if it is singular.
bool solve_symmetric(std::vector<double> matrix, std::vector<double>& values);

} // namespace ductus

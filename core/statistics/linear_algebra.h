#pragma once

#include "core/statistics/matrix.h"

namespace ductus {

/// `right` may have more rows than `left` has columns; they are ignored.
Matrix multiply(const Matrix& left, const Matrix& right);

/// The given rows of `matrix`, in that order.
Matrix select_rows(const Matrix& matrix, std::span<const int> rows);

/// Inverts a symmetric positive definite matrix in place.
void invert_symmetric(Matrix& matrix);

/// Copies the lower triangle of the leading square onto the upper.
void mirror_lower_triangle(Matrix& matrix);

/// Solves a small symmetric positive definite system; `values` becomes the solution. False if it is singular.
bool solve_symmetric(std::vector<double> matrix, std::vector<double>& values);

} // namespace ductus

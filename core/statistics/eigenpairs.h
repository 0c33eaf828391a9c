#pragma once

#include "core/statistics/matrix.h"

namespace ductus {

struct Eigenpairs {
    /// Largest first.
    std::vector<double> values;
    /// One row for each value, of length 1, whose largest entry is positive.
    Matrix vectors;
};

/// The `count` largest of a symmetric matrix, which has at least that many rows.
Eigenpairs leading_eigenpairs(Matrix symmetric, int count);

} // namespace ductus

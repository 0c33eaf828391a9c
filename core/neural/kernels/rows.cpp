#include "core/neural/kernels/rows.h"

#include "core/base/parallel.h"

#include <cmath>

namespace ductus {

DUCTUS_VECTORISED void add_rows(const float* rows, const std::int64_t* sources, std::span<const float> shares,
                                const std::int64_t* targets, float* sums, std::size_t width) {
    for (std::size_t link = 0; link < shares.size(); ++link) {
        const float* const row = rows + sources[link] * width;
        float* const sum = sums + targets[link] * width;
        const float share = shares[link];
#pragma omp simd
        for (std::size_t i = 0; i < width; ++i)
            sum[i] += share * row[i];
    }
}

DUCTUS_VECTORISED void step_row(const LearntRow& row, const float* gradient, const RowStep& step) {
    float *const weights = row.weights, *const squares = row.squares, *const average = row.average;
    const std::size_t width = row.width;
    const RowStep by = step;
#pragma omp simd
    for (std::size_t i = 0; i < width; ++i) {
        const float slope = by.gradient_scale * gradient[i];
        const float waited = weights[i] + by.average_kept_before * (average[i] - weights[i]);
        squares[i] = by.squares_kept * squares[i] + by.square_share * slope * slope;
        weights[i] =
            by.weights_kept * weights[i] - by.rate * slope / (std::sqrt(by.square_scale * squares[i]) + by.least_root);
        average[i] = weights[i] + by.average_kept * (waited - weights[i]);
    }
}

} // namespace ductus

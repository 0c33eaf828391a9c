#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

namespace ductus {

/// For each i in turn, adds row `sources[i]` of `rows`, times `shares[i]`, to row `targets[i]` of `sums`.
void add_rows(const float* rows, const std::int64_t* sources, std::span<const float> shares,
              const std::int64_t* targets, float* sums, std::size_t width);

/// One row of a table that is being learnt.
struct LearntRow {
    float* weights;
    /// The running mean of the gradient's square.
    float* squares;
    /// The running average of the weights.
    float* average;
    std::size_t width;
};

/// What one step of learning does to a row, together with all steps since the row's last.
struct RowStep {
    /// The share of the average that outlasts the steps between, in which the weights stood still.
    float average_kept_before;
    /// The shares that outlast those steps and this one.
    float weights_kept;
    float squares_kept;

    float average_kept;
    float gradient_scale;
    /// The weight of the gradient's square in their mean, and what undoes that mean's bias.
    float square_share;
    float square_scale;
    float rate;
    float least_root;
};

void step_row(const LearntRow& row, const float* gradient, const RowStep& step);

} // namespace ductus

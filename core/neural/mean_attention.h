#pragma once

#include <cstddef>

namespace ductus {

// One head of scaled dot-product self-attention, with each step's own value added and the mean taken over the steps.
// Only the mean is wanted, so no step's output is formed. Torch's own kernel calls BLAS for each head, which costs
// several times as much at these sizes.

struct AttentionHead {
    /// The queries, the keys and the values: of each, a row of `steps` numbers for each dimension.
    const float* inputs;
    std::size_t dimensions;
    std::size_t steps;
};

/// Writes one number for each dimension.
void attend_on_average(const AttentionHead& head, float* mean);

/// Writes the gradient of the head's inputs, given that of the mean.
void attend_on_average_back(const AttentionHead& head, const float* mean_gradient, float* input_gradient);

} // namespace ductus

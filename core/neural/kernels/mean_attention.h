#pragma once

#include <cstddef>

namespace ductus {

// Scaled dot-product self-attention, with each step's own value added and the mean taken over the steps. Only the mean
// is wanted, so no step's output is formed. Torch's own kernel calls BLAS for each head, which costs several times as
// much at these sizes.

struct Attention {
    /// So many heads, of one window or of several, share the lanes of the processor's vectors.
    static constexpr std::size_t bundled = 16;

    /// [step, window, query or key or value, head, dimension]
    const float* inputs;
    std::size_t steps;
    std::size_t windows;
    std::size_t heads;
    std::size_t dimensions;

    std::size_t bundles() const { return (windows * heads + bundled - 1) / bundled; }
};

/// Writes one bundle's part of `means` [window, head, dimension].
void attend_on_average(const Attention& attention, std::size_t bundle, float* means);

/// Writes one bundle's part of the gradient of the inputs, given that of the means.
void attend_on_average_back(const Attention& attention, std::size_t bundle, const float* of_means, float* of_inputs);

} // namespace ductus

#pragma once

#include <oneapi/dnnl/dnnl.hpp>

#include <cstdint>
#include <span>
#include <vector>

namespace ductus {

/// A linear layer in 8-bit arithmetic. Each row of inputs is rounded on a scale of its own and the sums are whole
/// numbers, so no row's result depends on the others. Immutable, so any number of threads may use it.
class RoundedProduct {
public:
    /// `steps` has a row for each output, as have the other two.
    RoundedProduct(std::span<const std::int8_t> steps, std::span<const float> step_sizes,
                   std::span<const float> biases);

    /// How many rows the outputs must have room for.
    static std::int64_t room_for(std::int64_t rows);
    void apply(std::span<const float> inputs, float* outputs) const;

    /// The best instructions that oneDNN finds on this processor.
    static const char* instructions();

private:
    dnnl::matmul::primitive_desc plan(std::int64_t rows, const dnnl::memory::desc& weights) const;

    std::int64_t inputs_;
    std::vector<float> step_sizes_;
    std::vector<float> biases_;
    /// Each output's weights, added up.
    std::vector<float> totals_;
    dnnl::memory packed_;
};

} // namespace ductus

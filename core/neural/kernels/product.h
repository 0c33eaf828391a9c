#pragma once

#include <cstddef>

namespace ductus {

/// A matrix whose rows lie `stride` numbers apart.
struct Factor {
    const float* values;
    std::size_t rows;
    std::size_t columns;
    std::size_t stride = columns;
    bool is_transposed = false;

    Factor transposed() const { return {values, columns, rows, stride, !is_transposed}; }
};

enum class Product { Replaces, Adds };

/// `left` times `right`, into the contiguous `result`. oneDNN uses the widest instructions that the processor has,
/// where the OpenBLAS behind LibTorch may stop at AVX2, and it costs next to nothing to call.
void multiply(const Factor& left, const Factor& right, float* result, Product product = Product::Replaces);

} // namespace ductus

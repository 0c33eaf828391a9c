#pragma once

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>

namespace ductus {

// Unlike the standard library's, these can be vectorised. Each is right to a few ten-millionths.

/// For x up to 0.
[[gnu::always_inline]] inline float falling_exp(float x) {
    const float halvings = std::min(x * -1.442695F, 100.0F);
    // In this order, min keeps a NaN from the conversion. It still reaches the result.
    const auto whole = std::int32_t(std::min(100.0F, halvings + 0.5F));
    const float r = (float(whole) - halvings) * 0.6931472F;
    const float tail = 1 / 6.0F + r * (1 / 24.0F + r * (1 / 120.0F + r * (1 / 720.0F)));
    return (1 + r * (1 + r * (1 / 2.0F + r * tail))) * std::bit_cast<float>((127 - whole) << 23);
}

[[gnu::always_inline]] inline float quick_tanh(float x) {
    const float odds = falling_exp(-2 * std::abs(x));
    return std::copysign((1 - odds) / (1 + odds), x);
}

[[gnu::always_inline]] inline float quick_sigmoid(float x) {
    return 0.5F + 0.5F * quick_tanh(0.5F * x);
}

} // namespace ductus

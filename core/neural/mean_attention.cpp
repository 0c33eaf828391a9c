#include "core/neural/mean_attention.h"

#include "core/base/parallel.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <vector>

namespace ductus {
namespace {

/// For x up to 0, within a few millionths. Unlike std::exp, it can be vectorised.
[[gnu::always_inline]] inline float falling_exp(float x) {
    const float halvings = std::min(x * -1.442695F, 100.0F);
    const auto whole = std::int32_t(halvings);
    // The series is taken round the middle of the last halving.
    const float r = (float(whole) + 0.5F - halvings) * 0.6931472F;
    const float series = 1 + r * (1 + r * (1 / 2.0F + r * (1 / 6.0F + r * (1 / 24.0F + r / 120))));
    return 0.70710678F * series * std::bit_cast<float>((127 - whole) << 23);
}

[[gnu::always_inline]] inline float step_product(const float* left, const float* right, std::size_t steps) {
    float sum = 0;
#pragma omp simd reduction(+ : sum)
    for (std::size_t step = 0; step < steps; ++step)
        sum += left[step] * right[step];
    return sum;
}

[[gnu::always_inline]] inline void add_to_steps(float* sums, float factor, const float* values, std::size_t steps) {
#pragma omp simd
    for (std::size_t step = 0; step < steps; ++step)
        sums[step] += factor * values[step];
}

/// Calls `found(query, shares)` with each step's attention to all steps, and returns each step's weight in the mean.
template <class Found>
[[gnu::always_inline]] inline std::vector<float> weigh_steps(const AttentionHead& head, const Found& found) {
    const std::size_t steps = head.steps;
    const float* const keys = head.inputs + head.dimensions * steps;
    const float scale = 1 / std::sqrt(float(head.dimensions));
    std::vector<float> weights(steps, 1 / float(steps));
    std::vector<float> row(steps);
    float* const shares = row.data();
    for (std::size_t query = 0; query < steps; ++query) {
        std::fill_n(shares, steps, 0);
        for (std::size_t dimension = 0; dimension < head.dimensions; ++dimension)
            add_to_steps(shares, scale * head.inputs[dimension * steps + query], keys + dimension * steps, steps);
        float best = shares[0];
#pragma omp simd reduction(max : best)
        for (std::size_t step = 0; step < steps; ++step)
            best = best > shares[step] ? best : shares[step];
        float total = 0;
#pragma omp simd reduction(+ : total)
        for (std::size_t step = 0; step < steps; ++step) {
            shares[step] = falling_exp(shares[step] - best);
            total += shares[step];
        }
        std::ranges::transform(row, shares, [share = 1 / total](float odds) { return odds * share; });
        add_to_steps(weights.data(), 1 / float(steps), shares, steps);
        found(query, shares);
    }
    return weights;
}

} // namespace

DUCTUS_VECTORISED void attend_on_average(const AttentionHead& head, float* mean) {
    const std::vector<float> weights = weigh_steps(head, [](std::size_t, float*) {});
    const float* const values = head.inputs + 2 * head.dimensions * head.steps;
    for (std::size_t dimension = 0; dimension < head.dimensions; ++dimension)
        mean[dimension] = step_product(weights.data(), values + dimension * head.steps, head.steps);
}

[[gnu::flatten]] DUCTUS_VECTORISED void attend_on_average_back(const AttentionHead& head, const float* mean_gradient,
                                                               float* input_gradient) {
    const std::size_t steps = head.steps;
    const std::size_t keys = head.dimensions * steps;
    const std::size_t values = 2 * keys;
    std::fill_n(input_gradient, 3 * keys, 0);
    // What more attention to each step would gain, with the scale of the products taken in.
    std::vector<float> gains(steps);
    const float scale = 1 / (std::sqrt(float(head.dimensions)) * float(steps));
    for (std::size_t dimension = 0; dimension < head.dimensions; ++dimension)
        add_to_steps(gains.data(), scale * mean_gradient[dimension], head.inputs + values + dimension * steps, steps);
    const std::vector<float> weights = weigh_steps(head, [&](std::size_t query, float* shares) {
        const float expected = step_product(shares, gains.data(), steps);
        for (std::size_t step = 0; step < steps; ++step)
            shares[step] *= gains[step] - expected;
        for (std::size_t row = 0; row < keys; row += steps) {
            input_gradient[row + query] = step_product(shares, head.inputs + keys + row, steps);
            add_to_steps(input_gradient + keys + row, head.inputs[row + query], shares, steps);
        }
    });
    for (std::size_t dimension = 0; dimension < head.dimensions; ++dimension)
        add_to_steps(input_gradient + values + dimension * steps, mean_gradient[dimension], weights.data(), steps);
}

} // namespace ductus

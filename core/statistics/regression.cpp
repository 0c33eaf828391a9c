#include "core/statistics/regression.h"

#include "core/base/parallel.h"
#include "core/statistics/linear_algebra.h"
#include "core/statistics/sparse.h"

namespace ductus {
namespace {

/// A convex function's value, gradient and Hessian at one point.
struct Curvature {
    explicit Curvature(std::size_t size) : gradient(size), hessian(size * size) {}

    double value = 0;
    std::vector<double> gradient;
    std::vector<double> hessian;
};

/// Projected Newton steps; the first `bounded` variables stay at or above 0.
std::vector<double> minimise(std::vector<double> point, std::size_t bounded,
                             const std::function<Curvature(const std::vector<double>&)>& measure) {
    const std::size_t size = point.size();
    Curvature here = measure(point);
    for (int round = 0; round < 50; ++round) {
        std::vector<double> step = here.gradient;
        std::vector<double> hessian = here.hessian;
        for (std::size_t i = 0; i < size; ++i) {
            if (i < bounded && point[i] <= 0 && step[i] >= 0) {
                step[i] = 0;
                for (std::size_t j = 0; j < size; ++j)
                    hessian[i * size + j] = hessian[j * size + i] = i == j ? 1 : 0;
            }
            hessian[i * size + i] += 1e-8;
        }
        if (!solve_symmetric(hessian, step) ||
            std::inner_product(step.begin(), step.end(), here.gradient.begin(), 0.0) < 1e-3)
            break;
        bool improved = false;
        for (int halvings = 0; halvings < 12 && !improved; ++halvings) {
            std::vector<double> next = point;
            for (std::size_t i = 0; i < size; ++i) {
                next[i] -= std::ldexp(step[i], -halvings);
                next[i] = i < bounded ? std::max(next[i], 0.0) : next[i];
            }
            Curvature there = measure(next);
            improved = there.value < here.value;
            if (improved) {
                point = std::move(next);
                here = std::move(there);
            }
        }
        if (!improved)
            break;
    }
    return point;
}

/// Σ left · right over a padded number of values. GCC's own reduction spends most of a short sum on its end.
inline float padded_inner(const float* left, const float* right, std::size_t count) {
    using Quarter = float __attribute__((vector_size(16), aligned(4), may_alias));
    Quarter sums{};
    for (std::size_t at = 0; at < count; at += lane_count) {
        const auto* const one = reinterpret_cast<const Quarter*>(left + at);
        const auto* const other = reinterpret_cast<const Quarter*>(right + at);
        sums += (one[0] * other[0] + one[1] * other[1]) + (one[2] * other[2] + one[3] * other[3]);
    }
    return (sums[0] + sums[1]) + (sums[2] + sums[3]);
}

/// Of the cross-entropy Σ weight · (ln Σ exp(score) − the chosen score), with the share `doubt` of each choice spread
/// over all options.
DUCTUS_VECTORISED Curvature softmax_curvature(std::span<const SoftmaxExample> examples, std::span<const double> weights,
                                              double doubt) {
    const std::size_t count = weights.size();
    std::size_t widest = 0;
    for (const SoftmaxExample& example : examples)
        widest = std::max(widest, padded(example.values.columns()));
    Matrix signal_rows(count, widest);
    Matrix scratch(4, widest);
    float* const scores = scratch.row(0).data();
    float* const odds = scratch.row(1).data();
    float* const weighted = scratch.row(2).data();
    float* const ones = scratch.row(3).data();
    std::fill_n(ones, widest, 1);
    std::vector<double> expected(count);

    Curvature sum(count);
    for (const SoftmaxExample& example : examples) {
        const std::size_t options = example.values.columns();
        const std::size_t width = padded(options);
        std::fill_n(scores, width, 0);
        for (std::size_t i = 0; i < count; ++i) {
            float* const values = signal_rows.row(i).data();
            std::fill(std::ranges::copy(example.values.row(i), values).out, values + width, 0);
            for (std::size_t option = 0; option < width; ++option)
                scores[option] += float(weights[i]) * values[option];
        }
        const float best = *std::max_element(scores, scores + options);
        double total = 0;
        for (std::size_t option = 0; option < options; ++option)
            total += odds[option] = std::exp(std::max(scores[option] - best, -60.0F));
        sum.value += example.weight * (best + std::log(total));

        const double share = 1 / total;
        for (std::size_t i = 0; i < count; ++i) {
            const float* const values = signal_rows.row(i).data();
            for (std::size_t option = 0; option < width; ++option)
                weighted[option] = odds[option] * values[option];
            expected[i] = padded_inner(odds, values, width) * share;
            const double target =
                (1 - doubt) * values[example.chosen] + doubt * padded_inner(ones, values, width) / double(options);
            sum.value -= example.weight * weights[i] * target;
            sum.gradient[i] += example.weight * (expected[i] - target);
            for (std::size_t j = 0; j <= i; ++j)
                sum.hessian[j * count + i] = sum.hessian[i * count + j] +=
                    example.weight *
                    (padded_inner(weighted, signal_rows.row(j).data(), width) * share - expected[i] * expected[j]);
        }
    }
    return sum;
}

constexpr std::size_t logistic_size = Logistic::most_signals + 1;

/// Of the logistic loss Σ weight · ln(1 + exp(∓odds)).
DUCTUS_VECTORISED Curvature logistic_curvature(std::span<const LogisticExample> examples,
                                               const std::vector<double>& point) {
    Curvature sum(logistic_size);
    for (const LogisticExample& example : examples) {
        std::array<double, logistic_size> values{};
        std::ranges::copy(example.values, values.begin());
        values.back() = 1;
        const double odds = std::inner_product(values.begin(), values.end(), point.begin(), 0.0);
        const double small = std::exp(-std::abs(odds));
        const double chance = (odds > 0 ? 1 : small) / (1 + small);
        sum.value += example.weight * (std::log(1 + small) + std::max(example.positive ? -odds : odds, 0.0));
        const double slope = example.weight * (chance - double(example.positive));
        const double bend = example.weight * chance * (1 - chance);
        for (std::size_t i = 0; i < logistic_size; ++i) {
            sum.gradient[i] += slope * values[i];
#pragma omp simd
            for (std::size_t j = 0; j < logistic_size; ++j)
                sum.hessian[i * logistic_size + j] += bend * values[i] * values[j];
        }
    }
    return sum;
}

} // namespace

double Logistic::operator()(const Signals& values) const {
    return std::inner_product(slopes.begin(), slopes.end(), values.begin(), intercept);
}

Logistic fit_logistic(std::span<const LogisticExample> examples, double penalty) {
    constexpr std::size_t count = Logistic::most_signals;
    constexpr std::size_t size = logistic_size;
    double total = 1e-12;
    std::array<double, count> sums{};
    std::array<double, count> squares{};
    for (const LogisticExample& example : examples) {
        total += example.weight;
        for (std::size_t i = 0; i < count; ++i) {
            sums[i] += example.weight * example.values[i];
            squares[i] += example.weight * example.values[i] * example.values[i];
        }
    }
    const std::vector<double> best = minimise(std::vector<double>(size), count, [&](const std::vector<double>& point) {
        Curvature sum = logistic_curvature(examples, point);
        for (std::size_t i = 0; i < count; ++i) {
            const double variance = squares[i] / total - std::pow(sums[i] / total, 2);
            const double stiffness = variance > 1e-9 ? penalty * variance : 1e9;
            sum.value += stiffness * point[i] * point[i] / 2;
            sum.gradient[i] += stiffness * point[i];
            sum.hessian[i * size + i] += stiffness;
        }
        return sum;
    });
    Logistic rule{.intercept = best.back()};
    std::copy_n(best.begin(), count, rule.slopes.begin());
    return rule;
}

std::vector<double> fit_softmax(std::span<const SoftmaxExample> examples, std::size_t signal_count, double likeness) {
    double total = 0;
    for (const SoftmaxExample& example : examples)
        total += example.weight;
    const auto count = double(signal_count);
    return minimise(std::vector<double>(signal_count, 1), signal_count, [&](const std::vector<double>& point) {
        Curvature sum = softmax_curvature(examples, point, 1 / (total + 1));
        const double mean = std::reduce(point.begin(), point.end()) / count;
        for (std::size_t i = 0; i < signal_count; ++i) {
            constexpr double ridge = 0.01;
            sum.value += likeness * std::pow(point[i] - mean, 2) + ridge * point[i] * point[i];
            sum.gradient[i] += 2 * likeness * (point[i] - mean) + 2 * ridge * point[i];
            for (std::size_t j = 0; j < signal_count; ++j)
                sum.hessian[i * signal_count + j] += 2 * (i == j ? likeness + ridge : 0) - 2 * likeness / count;
        }
        return sum;
    });
}

std::vector<double> fit_softmax_near(std::span<const SoftmaxExample> examples, const std::vector<double>& usual,
                                     std::span<const double> stiffness, std::size_t bounded) {
    return minimise(usual, bounded, [&](const std::vector<double>& point) {
        Curvature sum = softmax_curvature(examples, point, 0);
        for (std::size_t i = 0; i < usual.size(); ++i) {
            sum.value += stiffness[i] * std::pow(point[i] - usual[i], 2) / 2;
            sum.gradient[i] += stiffness[i] * (point[i] - usual[i]);
            sum.hessian[i * usual.size() + i] += stiffness[i];
        }
        return sum;
    });
}

std::vector<double> softmax(std::span<const float> scores) {
    const float best = std::ranges::max(scores);
    std::vector<double> chances(scores.size());
    std::ranges::transform(scores, chances.begin(),
                           [&](float score) { return std::exp(std::max(score - best, -80.0F)); });
    const double share = 1 / std::reduce(chances.begin(), chances.end());
    for (double& chance : chances)
        chance *= share;
    return chances;
}

} // namespace ductus

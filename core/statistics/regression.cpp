#include "core/statistics/regression.h"

#include "core/statistics/linear_algebra.h"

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

void add_softmax_example(const SoftmaxExample& example, std::span<const double> weights, double doubt, Curvature& sum) {
    const std::size_t count = weights.size();
    const std::size_t options = example.values.columns();
    std::vector<float> scores(options);
    for (std::size_t signal = 0; signal < count; ++signal)
        for (std::size_t option = 0; option < options; ++option)
            scores[option] += float(weights[signal]) * example.values(signal, option);
    const std::vector<double> chances = softmax(scores);
    const std::size_t best = std::ranges::max_element(scores) - scores.begin();
    sum.value += example.weight * (scores[best] - std::log(chances[best]));

    std::vector<double> expected(count);
    for (std::size_t signal = 0; signal < count; ++signal) {
        const std::span<const float> values = example.values.row(signal);
        expected[signal] = std::transform_reduce(values.begin(), values.end(), chances.begin(), 0.0);
        const double mean = std::reduce(values.begin(), values.end()) / double(options);
        const double target = (1 - doubt) * values[example.chosen] + doubt * mean;
        sum.value -= example.weight * weights[signal] * target;
        sum.gradient[signal] += example.weight * (expected[signal] - target);
    }
    for (std::size_t option = 0; option < options; ++option) {
        // The curvature only steers the search, so unlikely options can be left out of it.
        if (chances[option] < 0.05 / double(options))
            continue;
        for (std::size_t i = 0; i < count; ++i) {
            const double left = example.weight * chances[option] * (example.values(i, option) - expected[i]);
            for (std::size_t j = 0; j < count; ++j)
                sum.hessian[i * count + j] += left * (example.values(j, option) - expected[j]);
        }
    }
}

} // namespace

double Logistic::operator()(const Signals& values) const {
    return std::inner_product(slopes.begin(), slopes.end(), values.begin(), intercept);
}

Logistic fit_logistic(std::span<const LogisticExample> examples, double penalty) {
    constexpr std::size_t count = Logistic::most_signals;
    constexpr std::size_t size = count + 1;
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
        Curvature sum(size);
        for (const LogisticExample& example : examples) {
            std::array<double, size> values{};
            std::ranges::copy(example.values, values.begin());
            values.back() = 1;
            const double odds = std::inner_product(values.begin(), values.end(), point.begin(), 0.0);
            const double small = std::exp(-std::abs(odds));
            const double chance = (odds > 0 ? 1 : small) / (1 + small);
            sum.value += example.weight * (std::log1p(small) + std::max(example.positive ? -odds : odds, 0.0));
            for (std::size_t i = 0; i < size; ++i) {
                sum.gradient[i] += example.weight * (chance - double(example.positive)) * values[i];
                for (std::size_t j = 0; j < size; ++j)
                    sum.hessian[i * size + j] += example.weight * chance * (1 - chance) * values[i] * values[j];
            }
        }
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
        Curvature sum(signal_count);
        for (const SoftmaxExample& example : examples)
            add_softmax_example(example, point, 1 / (total + 1), sum);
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

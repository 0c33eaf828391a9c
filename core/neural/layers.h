#pragma once

#include "core/neural/parameters.h"

namespace ductus {

/// How many threads a parallel_for would use here.
int threads_at_hand();

/// What at::linear gives, but through oneDNN on the processor. `biases` may be undefined.
Tensor quick_linear(const Tensor& values, const Tensor& weights, const Tensor& biases = {});

/// The sum over all dimensions but the last.
inline Tensor sum_of_rows(const Tensor& values) {
    return values.flatten(0, -2).sum(0);
}

/// Seeded dropout. A default-constructed one, for scoring, drops nothing.
class Dropout {
public:
    Dropout() = default;
    explicit Dropout(const Random& random) : random_(random) {}

    Tensor operator()(const Tensor& values, double rate);
    /// For sequences [step, window, feature]: a window loses the same features at each step.
    Tensor across_steps(const Tensor& values, double rate);
    /// Whether to drop one thing.
    bool drops(double rate) { return random_ && random_->uniform() < rate; }

private:
    Tensor masked(const Tensor& values, at::IntArrayRef shape, double rate);

    std::optional<Random> random_;
};

struct Linear {
    Linear(Parameters& parameters, const QString& name, int inputs, int outputs, double first_bias = 0);
    Tensor operator()(const Tensor& values) const { return quick_linear(values, weight, bias); }

    Tensor weight;
    Tensor bias;
};

/// Standardises each column of rows [row, feature]: by the batch in training, and by the running figures afterwards.
class BatchNorm {
public:
    BatchNorm(Parameters& parameters, const QString& name, int width);
    Tensor operator()(const Tensor& rows) const;

private:
    Tensor mean_;
    Tensor variance_;
};

} // namespace ductus

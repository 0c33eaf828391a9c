#pragma once

#include "core/neural/parameters.h"

namespace ductus {

/// Seeded dropout. A default-constructed one, for scoring, drops nothing.
class Dropout {
public:
    Dropout() = default;
    explicit Dropout(const Random& random) : random_(random) {}

    Tensor operator()(const Tensor& values, double rate);
    /// For sequences [batch, step, feature]: a sequence loses the same features at each step.
    Tensor across_steps(const Tensor& values, double rate);
    /// Whether to drop one thing.
    bool drops(double rate) { return random_ && random_->uniform() < rate; }

private:
    Tensor masked(const Tensor& values, at::IntArrayRef shape, double rate);

    std::optional<Random> random_;
};

struct Linear {
    Linear(Parameters& parameters, const QString& name, int inputs, int outputs, double first_bias = 0);
    Tensor operator()(const Tensor& values) const { return at::linear(values, weight, bias); }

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

/// One recurrent layer over sequences [batch, step, feature] of one length.
class Recurrent {
public:
    enum class Cell { Plain, Gru, Lstm };

    Recurrent(Parameters& parameters, const QString& name, Cell cell, int inputs, int hidden, bool both_ways);

    Tensor operator()(const Tensor& sequences) const;

    /// For a BiLSTM, the same in two halves, so that each distinct input is projected only once: `project` takes rows
    /// of inputs, and `over_projected` runs over the rows that `steps` [batch, step] picks from its result.
    Tensor project(const Tensor& inputs) const;
    Tensor over_projected(const Tensor& projected, const Tensor& steps) const;

private:
    Cell cell_;
    int hidden_;
    bool both_ways_;
    /// For each direction: the input's and the state's weights, then their biases.
    std::vector<Tensor> weights_;
};

} // namespace ductus

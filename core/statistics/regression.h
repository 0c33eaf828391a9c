#pragma once

#include "core/statistics/matrix.h"

#include <array>

namespace ductus {

/// A linear rule that gives natural log odds.
struct Logistic {
    static constexpr std::size_t most_signals = 7;
    using Signals = std::array<float, most_signals>;

    std::array<double, most_signals> slopes{};
    double intercept = 0;

    double operator()(const Signals& values) const;
};

struct LogisticExample {
    Logistic::Signals values{};
    bool positive = false;
    /// The weights should add up to the number of independent observations: the penalty is set against that.
    double weight = 1;
};

/// Logistic regression with a ridge `penalty` on the standardised signals. No slope is negative: every signal must
/// grow with the evidence, and one that does not help is left out.
Logistic fit_logistic(std::span<const LogisticExample> examples, double penalty = 1);

/// One choice among options, each with the same signals.
struct SoftmaxExample {
    /// A row for each signal, a column for each option.
    Matrix values;
    int chosen = 0;
    double weight = 1;
};

/// The weights, none negative, with which the signals' sum best predicts the choice. `likeness` pulls them toward each
/// other. The chosen option counts as slightly uncertain (Platt 1999), so a flawless record gives no certainty.
std::vector<double> fit_softmax(std::span<const SoftmaxExample> examples, std::size_t signal_count,
                                double likeness = 0);

/// The same with a Gaussian prior: weight i is held near `usual[i]` with precision `stiffness[i]`. Only the first
/// `bounded` weights cannot be negative.
std::vector<double> fit_softmax_near(std::span<const SoftmaxExample> examples, const std::vector<double>& usual,
                                     std::span<const double> stiffness, std::size_t bounded);

/// exp(score), scaled to add up to 1.
std::vector<double> softmax(std::span<const float> scores);

} // namespace ductus

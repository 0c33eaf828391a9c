#pragma once

#include "core/neural/parameters.h"

namespace ductus {

/// What holds a network back from learning its examples by heart.
struct Regimen {
    double weight_decay = 0.01;
    /// The average of the weights reaches back over about one in so many of the steps so far.
    int averaged_one_in = 8;
    /// Adam moves a table's rare row furthest, however small its gradient. This share of the step's typical gradient is
    /// added to the divisor, so that a rare row moves in proportion to its own.
    double row_damping = 0;
};

/// AdamW, with a short warm-up, clipped gradients and a running average of the weights.
///
/// A batch reads few rows of a table, and only those are worked on if the gradient is sparse. A row then takes at once
/// the step that momentum would spread over the next ones, and catches up on the decay that it has missed.
class Optimiser {
public:
    Optimiser(const Parameters& parameters, double learning_rate, const Regimen& regimen = {});

    /// Throws an Error if the gradients are no longer numbers.
    void descend(const Tensor& loss);
    /// Exchanges the weights with their running average.
    void swap_average();

    Archive save() const;
    void restore(const Archive& archive);

private:
    struct Slot {
        Tensor weight;
        Tensor mean;
        Tensor square;
        Tensor average;
        double pace;
        /// For a table with sparse gradients, the step that each row has reached.
        std::vector<int> reached;
    };

    double rate_of(const Slot& slot) const;
    /// The share of the average at step `from` that is left at step `to`.
    double average_kept(int from, int to) const;
    /// Brings the `rows` up to this step. With no `gradient`, they only catch up.
    void step_rows(Slot& slot, std::span<const std::int64_t> rows, const float* gradient, double scale,
                   double damping) const;

    /// The learnt weights, then the statistics.
    std::vector<Slot> slots_;
    double learning_rate_;
    Regimen regimen_;
    int steps_ = 0;
};

} // namespace ductus

#pragma once

#include "core/neural/parameters.h"

namespace ductus {

/// AdamW, with a short warm-up, clipped gradients and a running average of the weights.
class Optimiser {
public:
    Optimiser(const Parameters& parameters, double learning_rate);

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
    };

    /// The learnt weights, then the statistics.
    std::vector<Slot> slots_;
    double learning_rate_;
    int steps_ = 0;
};

} // namespace ductus

#pragma once

#include "core/neural/kernels/recurrence.h"
#include "core/neural/parameters.h"

namespace ductus {

/// One recurrent layer over sequences [step, window, feature].
class Recurrent {
public:
    Recurrent(Parameters& parameters, const QString& name, RecurrentCell cell, int inputs, int hidden, bool both_ways);

    Tensor operator()(const Tensor& sequences) const { return over_projected(project(sequences)); }

    /// The same in two halves. The first takes each input by itself, so an input that recurs need pass it only once.
    Tensor project(const Tensor& inputs) const;
    Tensor over_projected(const Tensor& projected) const;

private:
    enum Weight { InputWeights, StateWeights, InputBiases, StateBiases, WeightKinds };

    /// Of each direction.
    std::vector<Tensor> all_of(Weight kind) const;
    Tensor by_torch(const Tensor& sequences) const;

    RecurrentCell cell_;
    int hidden_;
    bool both_ways_;
    /// For each direction, one of each kind.
    std::vector<Tensor> weights_;
};

} // namespace ductus

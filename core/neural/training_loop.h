#pragma once

#include "core/methods/neural/network_training.h"
#include "core/neural/layers.h"
#include "core/neural/optimiser.h"

namespace ductus {

/// A stretch of one of a task's items.
struct Example {
    int item = 0;
    int start = 0;
    int length = 0;
    int label = 0;
};

/// What a network is to learn.
class Exercise {
public:
    virtual ~Exercise() = default;

    virtual Regimen regimen() const { return {}; }

    /// Those of one epoch.
    virtual std::vector<Example> examples(Random& random) const = 0;
    /// A batch's examples are of about one length, the shortest first.
    virtual Tensor logits(std::span<const Example> batch, Dropout& dropout) const = 0;

    /// With none, every epoch is run and the last is kept.
    virtual std::vector<int> held_out_labels() const = 0;
    virtual Tensor held_out_logits(const Progress& progress) const = 0;
};

/// Trains `parameters` by AdamW on the cross-entropy, with all classes weighted equally. What is judged and returned is
/// a running average of the weights. A run that resumes from a checkpoint ends exactly as it would have.
TrainedWeights train_network(Parameters& parameters, const Exercise& exercise, const TrainingOptions& options,
                             const Progress& progress);

} // namespace ductus

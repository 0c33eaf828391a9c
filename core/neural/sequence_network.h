#pragma once

#include "core/methods/neural/neural_module.h"
#include "core/neural/layers.h"
#include "core/neural/lookups.h"
#include "core/neural/optimiser.h"
#include "core/neural/recurrent.h"

namespace ductus {

/// A network in two halves, so that the first runs only once for each distinct step.
class SequenceNetwork {
public:
    virtual ~SequenceNetwork() = default;

    virtual Regimen regimen() const { return {}; }

    /// A row for each step, on any device.
    virtual Tensor embed(Steps steps, Dropout& dropout) const = 0;
    /// The logits of windows [step, window] of rows of `embedded`.
    virtual Tensor classify(const Tensor& embedded, const Tensor& windows, Dropout& dropout) const = 0;
};

/// Only the shape of `task` matters for stored parameters.
std::unique_ptr<const SequenceNetwork> rdnn_network(Parameters& parameters, const SequenceTask& task);
std::unique_ptr<const SequenceNetwork> bilstm_network(Parameters& parameters, const SequenceTask& task);
std::unique_ptr<const SequenceNetwork> sentence_network(Parameters& parameters, const SequenceTask& task);

/// The table of the task's word vectors. A word is met far more seldom than the other weights are used, so it needs a
/// higher `pace`.
Tensor word_table(Parameters& parameters, const SequenceTask& task, double pace);

TrainedWeights train_sequence_network(const SequenceTask& task, const TrainingOptions& options,
                                      const Progress& progress);
std::unique_ptr<const SequenceScorer> load_sequence_network(const SequenceShape& shape, const Archive& weights);

} // namespace ductus

#pragma once

#include "core/methods/neural/neural_module.h"
#include "core/neural/layers.h"

namespace ductus {

using Steps = std::span<const std::span<const int>>;

/// A network in two halves, so that the first runs only once for each distinct step.
class SequenceNetwork {
public:
    virtual ~SequenceNetwork() = default;

    /// A row for each step.
    virtual Tensor embed(Steps steps, Dropout& dropout) const = 0;
    /// The logits of windows [window, step] of rows of `embedded`.
    virtual Tensor classify(const Tensor& embedded, const Tensor& windows, Dropout& dropout) const = 0;
};

/// Only the shape of `task` matters for stored parameters.
std::unique_ptr<const SequenceNetwork> rdnn_network(Parameters& parameters, const SequenceTask& task);
std::unique_ptr<const SequenceNetwork> bilstm_network(Parameters& parameters, const SequenceTask& task);
std::unique_ptr<const SequenceNetwork> sentence_network(Parameters& parameters, const SequenceTask& task);

/// The table of the task's word vectors.
Tensor word_table(Parameters& parameters, const SequenceTask& task);
/// For each step, the mean of the rows of `table` that its symbols pick; 0 for a gap.
Tensor mean_rows(const Tensor& table, Steps steps);

TrainedWeights train_sequence_network(const SequenceTask& task, const TrainingOptions& options,
                                      const Progress& progress);
std::unique_ptr<const SequenceScorer> load_sequence_network(const SequenceShape& shape, const Archive& weights);

} // namespace ductus

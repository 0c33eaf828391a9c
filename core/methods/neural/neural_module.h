#pragma once

#include "core/methods/encoder/frozen_layers.h"
#include "core/methods/neural/network_training.h"
#include "core/methods/neural/step_texts.h"

namespace ductus {

class PairModule;

/// Immutable, so any number of threads may use it.
class SequenceScorer {
public:
    virtual ~SequenceScorer() = default;
    /// A row of finite logits for each text, with a mean of 0.
    virtual Matrix logits(const StepTexts& texts, const Progress& progress) const = 0;
};

/// How much is hidden from a sequence network in training.
struct DropoutRates {
    /// Whole steps, which become gaps.
    double steps = 0;
    double input = 0;
    double inner = 0;
    double output = 0;
    /// A step's word and each of its letter sequences, where it has both.
    double symbols = 0;
};

struct SequenceTask {
    SequenceShape shape;
    StepTexts texts;
    /// For each text.
    std::vector<int> labels;
    std::vector<bool> stopping;
    DropoutRates dropout;
    /// The symbols' first vectors. With none, they start at random.
    Matrix vectors;
    bool train_vectors = true;
};

/// All that LibTorch does for Ductus. Its failures are thrown as Errors.
class NeuralModule {
public:
    virtual ~NeuralModule() = default;

    virtual TrainedWeights train_sequences(const SequenceTask& task, const TrainingOptions& options,
                                           const Progress& progress) const = 0;
    /// Throws an Error if the weights have not this shape.
    virtual std::unique_ptr<const SequenceScorer> sequence_scorer(const SequenceShape& shape,
                                                                  const Archive& weights) const = 0;

    /// Weights that do not fit their shape give the Error for a damaged model.
    virtual std::unique_ptr<const FrozenLayers> frozen_layers(const EncoderWeights& weights,
                                                              const QString& device) const = 0;

    /// For the hybrid verifier.
    virtual const PairModule& pairs() const = 0;
};

/// Loads the module on first use, which takes a moment: not for the GUI thread. Throws an Error if it is not installed.
const NeuralModule& neural_module();

} // namespace ductus

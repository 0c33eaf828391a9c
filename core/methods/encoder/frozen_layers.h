#pragma once

#include "core/methods/encoder/encoder_weights.h"
#include "core/statistics/matrix.h"

#include <optional>

namespace ductus {

/// What the frozen layers make of one sequence of tokens.
struct EncodedSequence {
    int tokens = 0;
    /// One for each token, or only the pooled one if no layer is left to tune.
    Matrix rows;
};

/// Immutable, so any number of threads may use it.
class FrozenLayers {
public:
    virtual ~FrozenLayers() = default;
    /// Encodes the sequences together. Each has its enclosing tokens, and fits the encoder.
    virtual std::vector<EncodedSequence> encode(std::span<const std::vector<int>> sequences,
                                                std::optional<Pooling> pooling) const = 0;
    /// Calls `found(layer, values)` with each layer's feed-forward activations: a row for each token of the sequences,
    /// which lie end to end.
    virtual void activate(std::span<const std::vector<int>> sequences,
                          const std::function<void(int, std::span<const float>)>& found) const = 0;
    /// The kind of numbers and the instructions that it works with, for the record of a run.
    virtual QString arithmetic() const = 0;
};

} // namespace ductus

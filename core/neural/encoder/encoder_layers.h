#pragma once

#include "core/methods/encoder/encoder_weights.h"
#include "core/neural/layers.h"

namespace ductus {

/// Sequences lie end to end, a row for each token, so nothing is padded.
using SequenceLengths = std::vector<std::int64_t>;

/// One of an encoder's arrays: floats, or the whole steps of a rounded matrix with the size of each row's.
struct EncoderPart {
    Tensor values;
    Tensor step_sizes;

    Tensor floats() const { return step_sizes.defined() ? values * step_sizes.unsqueeze(1) : values; }
};

/// Views the two entries of one block of EncoderWeights. `steps` is undefined unless they are rounded.
std::vector<EncoderPart> split_into_parts(const Tensor& floats, const Tensor& steps,
                                          const std::vector<EncoderShape::Part>& parts);

/// One of BERT's and RoBERTa's transformer layers.
class EncoderLayer {
public:
    /// Floats are viewed, not copied, so gradients reach them.
    EncoderLayer(const EncoderShape& shape, const Tensor& floats, const Tensor& steps = {});
    Tensor operator()(const Tensor& tokens, const SequenceLengths& lengths, Dropout& dropout) const;

    // The same in two halves, for those who want the feed-forward activations between them.
    struct Halfway {
        Tensor attended;
        Tensor activations;
    };
    Halfway begin(const Tensor& tokens, const SequenceLengths& lengths, Dropout& dropout) const;
    Tensor finish(const Halfway& halfway, Dropout& dropout) const;

private:
    using Step = std::function<Tensor(const Tensor&)>;

    Tensor attend(const Tensor& projected) const;

    EncoderShape shape_;
    Step project_, mix_heads_, norm_attended_, widen_, narrow_, norm_output_;
};

/// A row for each sequence.
Tensor pool_sequences(const Tensor& tokens, const SequenceLengths& lengths, Pooling pooling);

} // namespace ductus

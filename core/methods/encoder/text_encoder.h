#pragma once

#include "core/base/progress.h"
#include "core/methods/encoder/encoder_folder.h"
#include "core/methods/encoder/frozen_layers.h"
#include "core/methods/encoder/subword_tokenizer.h"

namespace ductus {

/// An encoder's tokenizer and frozen layers. Immutable, so any number of threads may use it.
class TextEncoder {
public:
    /// With no `pooling` it gives a row for each token, for further layers to read.
    TextEncoder(EncoderFolder folder, std::optional<Pooling> pooling, const QString& device);
    /// Throws an Error if the archive is damaged.
    static std::shared_ptr<const TextEncoder> load(const Archive& archive);
    Archive save() const;

    const EncoderShape& shape() const { return weights_.shape; }
    bool pools() const { return pooling_.has_value(); }
    const SubwordTokenizer& tokenizer() const { return tokenizer_; }
    QString arithmetic() const { return layers_->arithmetic(); }

    /// A text's tokens, dealt evenly into as few sequences as the encoder takes, each enclosed. Never none.
    std::vector<std::vector<int>> sequences(QStringView text) const;
    /// For each text, its sequences. The last bits of a result depend on the texts that are encoded with it.
    std::vector<std::vector<EncodedSequence>> encode(std::span<const QString> texts, const Progress& progress) const;

    /// Encodes each window of tokens on its own, and calls `found(window, layer, values)` with the feed-forward
    /// activations, a row for each token. One thread gives all of a window's layers, from the lowest up.
    void activate(std::span<const std::span<const int>> windows, const Progress& progress,
                  const std::function<void(std::size_t, int, std::span<const float>)>& found) const;

private:
    std::vector<int> enclosed(std::span<const int> tokens) const;

    SubwordTokenizer tokenizer_;
    EncoderWeights weights_;
    std::optional<Pooling> pooling_;
    std::unique_ptr<const FrozenLayers> layers_;
};

/// As few parts as hold at most so many each. Never none.
std::vector<std::span<const int>> deal_evenly(std::span<const int> tokens, std::size_t most);

} // namespace ductus

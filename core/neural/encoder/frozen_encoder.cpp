#include "core/neural/encoder/frozen_encoder.h"

#include "core/base/parallel.h"
#include "core/neural/encoder/encoder_layers.h"
#include "core/neural/encoder/rounded_product.h"
#include "core/neural/solo_inference.h"
#include "core/neural/torch_errors.h"

namespace ductus {
namespace {

SequenceLengths lengths_of(std::span<const std::vector<int>> sequences) {
    SequenceLengths lengths(sequences.size());
    std::ranges::transform(sequences, lengths.begin(), std::ranges::ssize);
    return lengths;
}

class TorchFrozenLayers : public FrozenLayers {
public:
    TorchFrozenLayers(EncoderWeights weights, at::Device device)
        : weights_(std::move(weights)), device_(device), layers_(weights_.shape.layers) {
        const EncoderShape& shape = weights_.shape;
        const auto [floats, steps] = in_place(EncoderWeights::embeddings_name(), shape.embedding_parts());
        embeddings_ = split_into_parts(floats, steps, shape.embedding_parts());
        parallel_for(layers_.size(), {}, [&](std::size_t layer) {
            const SoloInference inference;
            const auto block = in_place(EncoderWeights::layer_name(int(layer)), shape.layer_parts());
            layers_[layer] = std::make_unique<EncoderLayer>(shape, block.first, block.second);
        });
    }

    std::vector<EncodedSequence> encode(std::span<const std::vector<int>> sequences,
                                        std::optional<Pooling> pooling) const override {
        return with_torch([&] {
            const SoloInference inference;
            const SequenceLengths lengths = lengths_of(sequences);
            Tensor tokens = embed(sequences);
            Dropout none;
            for (const auto& layer : layers_)
                tokens = (*layer)(tokens, lengths, none);
            const std::vector<Tensor> rows =
                pooling ? pool_sequences(tokens, lengths, *pooling).split(1) : tokens.split_with_sizes(lengths);
            std::vector<EncodedSequence> encoded(rows.size());
            for (std::size_t index = 0; index < rows.size(); ++index)
                encoded[index] = {int(lengths[index]), matrix_of(rows[index])};
            return encoded;
        });
    }

    void activate(std::span<const std::vector<int>> sequences,
                  const std::function<void(int, std::span<const float>)>& found) const override {
        with_torch([&] {
            const SoloInference inference;
            const SequenceLengths lengths = lengths_of(sequences);
            Dropout none;
            EncoderLayer::Halfway halfway;
            for (std::size_t layer = 0; layer < layers_.size(); ++layer) {
                const Tensor tokens = layer == 0 ? embed(sequences) : layers_[layer - 1]->finish(halfway, none);
                halfway = layers_[layer]->begin(tokens, lengths, none);
                const Tensor values = halfway.activations.cpu().contiguous();
                found(int(layer), {values.const_data_ptr<float>(), std::size_t(values.numel())});
            }
        });
    }

    QString arithmetic() const override {
        if (!device_.is_cpu())
            return "float32, CUDA";
        return weights_.is_rounded() ? QString("8-bit, ") + RoundedProduct::instructions() : "float32";
    }

private:
    /// A block's floats, and its steps if it has any. Hundreds of megabytes are not copied: nothing writes to them, and
    /// `weights_` keeps them alive.
    std::pair<Tensor, Tensor> in_place(const QString& name, const std::vector<EncoderShape::Part>& parts) const {
        const auto viewed = [&]<class Value>(std::span<const Value> values) {
            return at::from_blob(const_cast<Value*>(values.data()), {std::ssize(values)}, at::dtype<Value>())
                .to(device_);
        };
        if (!weights_.is_rounded())
            return {viewed(weights_.arrays.view<float>(name, EncoderShape::size_of(parts))), {}};
        std::int64_t rows = 0;
        std::int64_t cells = 0;
        for (const EncoderShape::Part& part : parts) {
            rows += part.rows;
            cells += part.rows * part.columns;
        }
        return {viewed(weights_.arrays.view<float>(name, rows)),
                viewed(weights_.arrays.view<std::int8_t>(EncoderWeights::steps_name(name), cells))};
    }

    Tensor embed(std::span<const std::vector<int>> sequences) const {
        const EncoderShape& shape = weights_.shape;
        std::vector<int> tokens;
        std::vector<int> positions;
        for (const std::vector<int>& sequence : sequences)
            for (int position = shape.padding; const int token : sequence) {
                tokens.push_back(token);
                positions.push_back(token == shape.padding ? shape.padding : ++position);
            }
        const auto rows = [&](const EncoderPart& table, std::span<const int> numbers) {
            const Tensor indices = tensor_of(numbers, device_);
            return EncoderPart{table.values.index_select(0, indices),
                               table.step_sizes.defined() ? table.step_sizes.index_select(0, indices) : Tensor()}
                .floats();
        };
        const Tensor sum = rows(embeddings_[0], tokens) + embeddings_[2].floats() + rows(embeddings_[1], positions);
        return at::layer_norm(sum, {shape.width}, embeddings_[3].values, embeddings_[4].values, shape.epsilon);
    }

    EncoderWeights weights_;
    at::Device device_;
    /// Words, positions, the token type, and the layer norm's two.
    std::vector<EncoderPart> embeddings_;
    std::vector<std::unique_ptr<const EncoderLayer>> layers_;
};

} // namespace

std::unique_ptr<const FrozenLayers> load_frozen_layers(const EncoderWeights& weights, at::Device device) {
    return std::make_unique<TorchFrozenLayers>(weights, device);
}

} // namespace ductus

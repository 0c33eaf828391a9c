#include "core/methods/encoder/encoder_source.h"

#include "core/methods/neural/neural_module.h"

namespace ductus {
namespace {

/// Takes the layers from `first` upward out of `weights`, and numbers them from 0.
Archive take_layers(EncoderWeights& weights, int first) {
    Archive taken;
    for (int layer = first; layer < weights.shape.layers; ++layer) {
        const QString name = EncoderWeights::layer_name(layer);
        taken.entries[EncoderWeights::layer_name(layer - first)] = weights.arrays.entries[name];
        weights.arrays.entries.erase(name);
        weights.arrays.entries.erase(EncoderWeights::steps_name(name));
    }
    weights.shape.layers = std::min(weights.shape.layers, first);
    return taken;
}

RoundedEncoder encoder_from_copy(const Archive& copy, int most_layers, int tuned) {
    RoundedEncoder encoder{EncoderFolder::load(copy), copy.archive(untuned_layers_name)};
    Archive::require(std::ssize(encoder.untuned_layers.entries) == tuned, untuned_layers_name);
    if (most_layers > 0 && tuned == 0)
        take_layers(encoder.frozen.weights, most_layers);
    return encoder;
}

RoundedEncoder encoder_from_folder(const QString& folder, int most_layers, int tuned, const Progress& progress) {
    RoundedEncoder encoder{read_encoder_folder(folder, most_layers, progress)};
    const int layers = encoder.frozen.weights.shape.layers;
    if (tuned > layers)
        throw Error(Tr::tr("The setting \"tuned\" is %1, but only %2 of the encoder's layers are in use.")
                        .arg(tuned)
                        .arg(layers));
    encoder.untuned_layers = take_layers(encoder.frozen.weights, layers - tuned);
    return encoder;
}

} // namespace

RoundedEncoder read_rounded_encoder(const QString& folder, const Archive& copy, int most_layers, int tuned,
                                    const Progress& progress) {
    RoundedEncoder encoder = copy.entries.empty()
                                 ? encoder_from_folder(folder, most_layers, tuned, progress.part(0, 0.7))
                                 : encoder_from_copy(copy, most_layers, tuned);
    if (EncoderWeights& weights = encoder.frozen.weights; !weights.is_rounded())
        weights = weights.rounded(progress.part(0.7, 1));
    return encoder;
}

std::shared_ptr<const TextEncoder> open_rounded_encoder(const QString& folder, int most_layers,
                                                        const Progress& progress, const Archive& copy) {
    return std::make_shared<TextEncoder>(read_rounded_encoder(folder, copy, most_layers, 0, progress).frozen,
                                         std::nullopt, "cpu");
}

QString rounded_arithmetic(const QString& device) {
    EncoderWeights least{{.vocabulary = 1, .positions = 4, .width = 1, .inner = 1, .heads = 1, .epsilon = 0.5F}};
    least.arrays.put(EncoderWeights::embeddings_name(),
                     std::vector<float>(EncoderShape::size_of(least.shape.embedding_parts()), 1));
    return neural_module().frozen_layers(least.rounded({}), device)->arithmetic();
}

} // namespace ductus

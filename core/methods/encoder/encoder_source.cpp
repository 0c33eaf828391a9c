#include "core/methods/encoder/encoder_source.h"

namespace ductus {

std::shared_ptr<const TextEncoder> open_rounded_encoder(const QString& folder, int most_layers,
                                                        const Progress& progress) {
    EncoderFolder read = read_encoder_folder(folder, most_layers, progress.part(0, 0.7));
    read.weights = read.weights.rounded(progress.part(0.7, 1));
    return std::make_shared<TextEncoder>(std::move(read), std::nullopt, "cpu");
}

} // namespace ductus

#pragma once

#include "core/methods/encoder/text_encoder.h"

namespace ductus {

/// The lowest `most_layers` layers of the encoder in `folder`, or all if that is 0, rounded to 8 bits.
std::shared_ptr<const TextEncoder> open_rounded_encoder(const QString& folder, int most_layers,
                                                        const Progress& progress);

} // namespace ductus

#pragma once

#include "core/methods/encoder/text_encoder.h"

namespace ductus {

// Where a training gets its encoder: from `copy`, which is what an earlier model saved of it, or, if that is empty,
// from `folder`. Both give the same bits. It has the lowest `most_layers` layers, or all if that is 0.

struct RoundedEncoder {
    /// Rounded to 8 bits.
    EncoderFolder frozen;
    /// The layers above those as they were pretrained, numbered from 0. A model saves them as `untuned_layers_name`
    /// beside its encoder's own parts.
    Archive untuned_layers;
};

constexpr auto untuned_layers_name = "untuned";

/// The highest `tuned` layers are set apart. A copy must have been made with as many.
RoundedEncoder read_rounded_encoder(const QString& folder, const Archive& copy, int most_layers, int tuned,
                                    const Progress& progress);

std::shared_ptr<const TextEncoder> open_rounded_encoder(const QString& folder, int most_layers,
                                                        const Progress& progress, const Archive& copy = {});

/// What TextEncoder::arithmetic is for any rounded encoder on this computer. It loads LibTorch.
QString rounded_arithmetic(const QString& device);

} // namespace ductus

#pragma once

#include "core/methods/default/profile_weights.h"
#include "core/methods/encoder/text_encoder.h"
#include "core/methods/model.h"

namespace ductus {

/// `model` with one more view, the last.
std::shared_ptr<const Model> with_encoder_view(std::shared_ptr<const Model> model,
                                               std::shared_ptr<const TextEncoder> encoder, ProfileScale scale,
                                               ProfileWeights weights);
/// `model` with a note that the encoder was left out. It keeps the encoder, so that its training can be repeated.
std::shared_ptr<const Model> with_unused_encoder(std::shared_ptr<const Model> model,
                                                 std::shared_ptr<const TextEncoder> encoder);
/// `model` with whichever of the two `archive` holds beside it.
std::shared_ptr<const Model> with_stored_encoder(std::shared_ptr<const Model> model, const Archive& archive,
                                                 int candidates);

void append_view(Scores& scores, Matrix view);

} // namespace ductus

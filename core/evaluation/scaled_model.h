#pragma once

#include "core/methods/model.h"

namespace ductus {

/// `model` with each candidate's overall score turned into (score − mean) × factor, and its explanations with it.
std::shared_ptr<const Model> scaled_model(std::shared_ptr<const Model> model, std::span<const float> means,
                                          std::span<const float> factors);

} // namespace ductus

#pragma once

#include "core/methods/encoder/frozen_layers.h"

#include <c10/core/Device.h>

#include <memory>

namespace ductus {

std::unique_ptr<const FrozenLayers> load_frozen_layers(const EncoderWeights& weights, c10::Device device);

} // namespace ductus

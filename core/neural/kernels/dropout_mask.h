#pragma once

#include "core/base/random.h"

#include <span>

namespace ductus {

/// Fills `mask` with zeros at about this `rate`, and elsewhere with the number that makes up for them. It draws one
/// byte for each: Torch's own draws take longer than the layers between them.
void draw_dropout_mask(std::span<float> mask, double rate, Random& random);

} // namespace ductus

#pragma once

#include "core/neural/parameters.h"

namespace ductus {

/// The mean over the steps of self-attention, for `projected` [step, window, query or key or value, head, dimension].
/// Each step's value is added to what it attends to, so that a step's own evidence always gets through.
Tensor mean_self_attention(const Tensor& projected);

} // namespace ductus

#pragma once

#include "core/methods/hybrid/pair_module.h"

namespace ductus {

const PairModule& torch_pair_module();

} // namespace ductus

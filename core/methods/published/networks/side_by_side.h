#pragma once

#include "core/methods/method.h"

namespace ductus {

/// What Method::fit gives, but with each training on a core of its own. The set's watch is called by one thread at a
/// time, and is shown the epochs of one training after another, though not of all.
Fit fit_side_by_side(const Method& method, const TrainingSet& set, std::span<const Holdout> holdouts,
                     const Progress& progress);

} // namespace ductus

#pragma once

#include "core/methods/default/solvers.h"
#include "core/methods/encoder/text_encoder.h"

namespace ductus {

/// Adds a last view to `fit`, its model and its holdouts: ridge regression on the texts' activation profiles. If the
/// encoder does not know the candidates' language, it adds a note instead. `problem` needs no vectors.
void add_encoder_view(Fit& fit, std::shared_ptr<const TextEncoder> encoder, const LinearProblem& problem,
                      std::span<const Holdout> holdouts, const Progress& progress);

} // namespace ductus

#pragma once

#include "core/methods/method.h"

namespace ductus {

/// The default method: a linear model over several views of a text.
std::shared_ptr<const Method> ensemble_method();

/// The training texts as the encoder's view reads them: in a small case, cut into passages.
std::vector<QString> texts_for_encoder(TrainingSet set);

} // namespace ductus

#pragma once

#include "core/methods/method.h"

namespace ductus {

/// Gives `method` the settings that every method has, and masks each text before `method` sees it.
std::shared_ptr<const Method> with_masking(std::shared_ptr<const Method> method, const QString& usual_mask = "none");

} // namespace ductus

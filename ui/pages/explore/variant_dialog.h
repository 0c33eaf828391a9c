#pragma once

#include "core/explore/description.h"

class QWidget;

namespace ductus {

/// Lets the user write or change `set`, without blocking. A `fault` says why it was last refused.
void ask_for_variant_set(QWidget* parent, const VariantSet& set, const QString& fault,
                         const std::function<void(const VariantSet&)>& written);

} // namespace ductus

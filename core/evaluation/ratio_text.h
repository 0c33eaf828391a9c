#pragma once

#include <QString>

namespace ductus {

/// The size of a likelihood ratio, or of its inverse, to two significant digits and rounded toward 1.
QString ratio_text(double log10_lr);

} // namespace ductus

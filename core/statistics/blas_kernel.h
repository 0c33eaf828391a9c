#pragma once

#include <QString>

namespace ductus {

/// The processor generation whose routines OpenBLAS uses. Each rounds in its own way.
QString blas_kernel();

} // namespace ductus

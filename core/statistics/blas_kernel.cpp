#include "core/statistics/blas_kernel.h"

#include <cblas.h>

namespace ductus {

QString blas_kernel() {
    return QString::fromLatin1(openblas_get_corename());
}

} // namespace ductus

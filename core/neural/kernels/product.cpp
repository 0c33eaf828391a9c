#include "core/neural/kernels/product.h"

#include <oneapi/dnnl/dnnl.h>
#include <oneapi/dnnl/dnnl_common.hpp>

#include <algorithm>

namespace ductus {

void multiply(const Factor& left, const Factor& right, float* result, Product product) {
    if (left.rows == 0 || left.columns == 0 || right.columns == 0) {
        if (product == Product::Replaces)
            std::fill_n(result, left.rows * right.columns, 0.0F);
        return;
    }
    dnnl::error::wrap_c_api(dnnl_sgemm(left.is_transposed ? 'T' : 'N', right.is_transposed ? 'T' : 'N', left.rows,
                                       right.columns, left.columns, 1, left.values, left.stride, right.values,
                                       right.stride, product == Product::Adds ? 1 : 0, result, right.columns),
                            "could not multiply two matrices");
}

} // namespace ductus

#include "core/neural/kernels/dropout_mask.h"

#include "core/base/parallel.h"

#include <algorithm>
#include <cmath>
#include <vector>

namespace ductus {

[[gnu::flatten]] DUCTUS_VECTORISED void draw_dropout_mask(std::span<float> mask, double rate, Random& random) {
    std::vector<std::uint64_t> bits((mask.size() + 7) / 8);
    for (std::uint64_t& eight : bits)
        eight = random.bits();
    const auto* const bytes = reinterpret_cast<const unsigned char*>(bits.data());
    const auto least = int(std::min(255.0, std::round(256 * rate)));
    const auto kept = float(256.0 / (256 - least));
#pragma omp simd
    for (std::size_t i = 0; i < mask.size(); ++i)
        mask[i] = bytes[i] >= least ? kept : 0;
}

} // namespace ductus

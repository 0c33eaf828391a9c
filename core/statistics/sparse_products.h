#pragma once

#include "core/base/progress.h"
#include "core/statistics/sparse.h"

#include <vector>

namespace ductus {

using SparseRows = std::vector<std::span<const SparseEntry>>;

/// Sets `cells[i][j]` to the inner product of `left[i]` and `right[j]`, for as many j as `cells[i]` has room for. No
/// `cells[i]` is shorter than the one before it. The entries' indices lie from `first` to before `end`, in any order.
/// It pays where a twentieth or more of the places are filled.
void write_inner_products(const SparseRows& left, const SparseRows& right, std::uint32_t first, std::uint32_t end,
                          std::span<const std::span<float>> cells, const Progress& progress);

} // namespace ductus

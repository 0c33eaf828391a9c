#pragma once

#include "core/neural/parameters.h"

namespace ductus {

using Steps = std::span<const std::span<const int>>;

/// The `rows` that `indices`, of any shape, pick.
Tensor picked_rows(const Tensor& rows, const Tensor& indices);

/// For each step, the mean of the rows of a Parameters::table that its symbols pick; 0 for a gap. The table's gradient
/// is sparse, with each row at most once, so a table may be read only once for a loss.
Tensor mean_rows(const Tensor& table, Steps steps);

} // namespace ductus

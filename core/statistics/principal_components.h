#pragma once

#include "core/statistics/matrix.h"

namespace ductus {

/// The principal components of standardised features: a sample's are (sample - centre) × weights.
struct PrincipalComponents {
    /// One row.
    Matrix centre;
    /// A row for each feature and a column for each component, the strongest first.
    Matrix weights;

    std::vector<float> project(std::span<const float> sample) const;
};

/// `samples` has a row for each, and at least `count` columns. A component of variance v is divided by
/// sqrt(v + `damping`), so that a few strong ones cannot rule a cosine. A feature that does not vary is ignored.
PrincipalComponents principal_components(Matrix samples, int count, double damping);

} // namespace ductus

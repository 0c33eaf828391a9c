#pragma once

#include "core/explain/explainers.h"

namespace ductus {

/// The width that `explain_with_lime` uses.
inline constexpr int usual_kernel_width = 25;

/// The copies that `explain_with_lime` draws for a seed, in its order, and their scores.
struct LimeSamples {
    HiddenCopies copies;
    std::vector<float> scores;

    /// The share of the units that a copy shows.
    double share_shown(std::size_t copy) const;
};

LimeSamples lime_samples(const Subject& subject, const ExplainOptions& options, const Progress& progress);

/// What a sample counts for in the fit.
double kernel_weight(double share_shown, double width);

/// LIME's own samples, weighed by another kernel than its own.
Explanation lime_at_width(const Subject& subject, const ExplainOptions& options, double width,
                          const Progress& progress);

} // namespace ductus

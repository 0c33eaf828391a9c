#pragma once

#include "core/evaluation/validation.h"

#include <span>

namespace ductus {

/// A claim whose answer is known, weighed by a rule that never saw it.
struct RatioTrial {
    bool same_author = false;
    /// Whose text was tried, and its group.
    int writer = 0;
    int group = 0;
    /// Before the bounds.
    double score = 0;
    /// As it would be stated; 0 if it is withheld.
    double log10_lr = 0;
};

/// Fills in the figures on ratios, except their bounds and whether any are given.
void measure_ratios(std::span<const RatioTrial> trials, std::uint64_t seed, LengthValidation& figures);

} // namespace ductus

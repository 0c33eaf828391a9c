#pragma once

#include "core/evaluation/validation.h"
#include "core/statistics/regression.h"

namespace ductus {

/// One comparison whose answer is known, with all topic words and with them masked.
struct Comparison {
    Logistic::Signals values{};
    Logistic::Signals masked_values{};
    bool same_author = false;
    /// Whose text was tried, and its group.
    int writer = 0;
    int group = 0;
    /// Comparisons in one part are calibrated on those in the others.
    int part = 0;
};

/// Turns a comparison's signals into a calibrated, bounded likelihood ratio, for one text length.
struct RatioRule {
    struct Weighed {
        /// As log10, before the bounds.
        double score = 0;
        double log10_lr = 0;
        /// With topic words masked, the evidence does not point the other way.
        bool topic_agrees = false;
        bool held_down = false;
    };

    Logistic calibration;
    Logistic masked_calibration;
    TrialSummary trials;

    bool is_supported() const;
    Weighed weigh(const Logistic::Signals& values, const Logistic::Signals& masked_values) const;
};

/// Calibrates on all the comparisons. The rule's `trials`, and the ratio figures of `figures`, are measured on each
/// part in turn with a rule that never saw it.
RatioRule calibrate_ratios(std::span<const Comparison> comparisons, std::uint64_t seed, LengthValidation& figures);

} // namespace ductus

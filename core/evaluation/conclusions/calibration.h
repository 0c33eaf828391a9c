#pragma once

#include "core/evaluation/conclusions/length_rule.h"
#include "core/evaluation/conclusions/text_checks.h"
#include "core/evaluation/validation.h"

namespace ductus {

/// What a model may conclude.
struct Rules {
    TextChecks checks;
    /// One for each rung that the case fills.
    std::vector<LengthRule> lengths;
    ReferenceUse reference = ReferenceUse::None;
    /// The examiner chose to try no outsiders.
    bool closed_only = false;

    static Rules load(const Archive& archive, std::size_t candidates);
    Archive save() const;
};

struct Calibration {
    Scaling scaling;
    Rules rules;
    Validation validation;
};

/// Learns what can be concluded from the opinions on the plan's trials, and measures it on trials that it did not learn
/// from.
Calibration calibrate(const KnownWriting& known, const TrialPlan& plan, std::span<const Matrix> opinions,
                      std::span<const ViewInfo> views, const Progress& progress);

} // namespace ductus

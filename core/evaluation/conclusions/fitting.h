#pragma once

#include "core/evaluation/conclusions/length_rule.h"
#include "core/evaluation/conclusions/population.h"
#include "core/evaluation/read_trial.h"

namespace ductus {

/// What the rules are learnt from, besides the trials.
struct TrialSetting {
    const KnownWriting& known;
    const TrialPlan& plan;
    const Population& population;

    /// A text of a length that the rules serve, by a candidate whom the model knew or by a reference writer.
    bool is_held_out(const Trial& trial) const;
    /// The same by a real person whom the model did not know, and who can stand for a stranger.
    bool is_stranger(const Trial& trial) const;
    bool is_control(const Trial& trial) const { return trial.writer >= known.writers(); }
};

/// A rule for each rung of the plan, without its `trials`.
std::vector<LengthRule> fit_length_rules(const TrialSetting& setting, const TrialList& trials);

} // namespace ductus

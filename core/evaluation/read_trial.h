#pragma once

#include "core/evaluation/scaling.h"

namespace ductus {

/// A trial, read on a scale that was learnt without its group.
struct ReadTrial : Trial {
    Reading reading;
};

using TrialList = std::vector<const ReadTrial*>;

TrialList trials_where(const TrialList& trials, const std::function<bool(const ReadTrial&)>& test);
int count_groups(const TrialList& trials);
/// Each writer counts alike, and the weights add up to `total`.
std::vector<double> trial_weights(const TrialList& trials, double total);

/// Fewer independent texts than this support no conclusion.
constexpr int least_trial_groups = 8;
/// How many parts the cross-validation of a calibration has.
constexpr int calibration_parts = 5;

} // namespace ductus

#pragma once

#include "core/evaluation/read_trial.h"
#include "core/evaluation/validation.h"

namespace ductus {

/// What a rule that never saw a trial made of it.
struct Verdict {
    int leader = 0;
    double probability = 0;
    bool named = false;
};

/// Fills in the figures on ranking and naming for one length.
void score_length(const TrialList& trials, const std::function<Verdict(const ReadTrial*)>& verdict_on,
                  LengthValidation& figures);

/// Fills in the figures that come from whole documents.
void score_whole_texts(const KnownWriting& known, std::span<const ReadTrial> trials, std::span<const Verdict> verdicts,
                       Validation& validation);

} // namespace ductus

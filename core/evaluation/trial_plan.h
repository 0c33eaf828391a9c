#pragma once

#include "core/evaluation/known_writing.h"

namespace ductus {

/// One passage, put to a model that saw nothing of its group.
struct Trial {
    int holdout = 0;
    /// Among that holdout's probes.
    int probe = 0;
    int writer = 0;
    int group = 0;
    int rung = 0;
    /// A document as it is, not cut or joined.
    bool whole = false;
    /// The model knew the writer as a candidate. Otherwise the writer is an outsider.
    bool present = false;
    int words = 0;
};

/// With fewer, leaving one out changes the model too much for that one to stand for a stranger.
constexpr int least_writers_to_leave_one_out = 5;

struct TrialPlan {
    std::vector<Holdout> holdouts;
    /// For each holdout, the candidates who still have a text, ascending.
    std::vector<std::vector<int>> live;
    std::vector<Trial> trials;
    /// The holdouts that leave out groups. The rest leave out whole candidates.
    int folds = 0;
    /// How many rungs of the ladder the case can fill.
    int rungs = 1;
    /// A longer text is judged in passages.
    int longest_words = 0;
    /// The examiner chose to try no outsiders.
    bool closed_only = false;

    /// That of 25 words, if the case fills it: shorter passages are too noisy to speak for other lengths.
    std::size_t first_steady_rung() const { return std::min(2, rungs - 1); }
};

/// Folds of consecutive groups, and folds of whole candidates to play the outsider. A `costly` method gets as few as
/// give trials enough.
TrialPlan plan_trials(const KnownWriting& known, bool costly, const Progress& progress);

} // namespace ductus

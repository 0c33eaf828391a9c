#pragma once

#include "core/methods/method.h"

namespace ductus {

/// A holdout's probe, and the place of its text among the training texts or among the others.
struct ProbeRow {
    std::size_t probe = 0;
    std::size_t row = 0;
};

/// Most probes are training texts, and the others recur between holdouts. Each list is for one holdout.
struct ProbeRows {
    ProbeRows(const TrainingSet& set, std::span<const Holdout> holdouts);

    std::vector<std::vector<ProbeRow>> of_training;
    std::vector<std::vector<ProbeRow>> of_others;
    std::vector<QString> others;
};

/// Room for each holdout's scores, with every view.
std::vector<Scores> zero_scores(std::span<const Holdout> holdouts, int candidates);

} // namespace ductus

#pragma once

#include "core/features/feature_space.h"
#include "core/methods/default/ensemble_constants.h"
#include "core/methods/method.h"
#include "core/statistics/linear_algebra.h"

namespace ductus {

/// Each candidate against all other writers, with 1 for the candidate's texts and 0 for the rest.
struct LinearProblem {
    const TrainingSet& set;
    std::shared_ptr<const FeatureSpace> space;
    std::vector<TextVector> vectors;
    double penalty = 0;
    /// Short texts are trusted less, and one of `usual_units` gets the plain penalty.
    bool by_length = false;
    float usual_units = usual_penalised_units;

    float penalty_of(std::size_t text) const;
    /// Each training text's share of the baseline, in which all writers count alike; 0 for those left out.
    std::vector<float> baseline_shares(std::span<const int> left_out) const;
    /// Those shares, as a row for each holdout and a last one for all texts.
    Matrix shares_by_holdout(std::span<const Holdout> holdouts) const;
};

/// Kernel ridge regression on the sum of `products`, α = (K + penalties)⁻¹ Y: the duals for each holdout, and last for
/// all texts.
std::vector<Matrix> solve_duals(const LinearProblem& problem, std::span<const LowerTriangle> products,
                                std::span<const Holdout> holdouts, const Progress& progress);

/// Ridge regression in the dual. One inverse gives every holdout in closed form; memory grows with the square of the
/// texts.
Fit solve_exactly(LinearProblem problem, std::span<const Holdout> holdouts, const Progress& progress);

/// Dual coordinate descent (Hsieh and others 2008), linear in the texts. A text beyond its target costs nothing. The
/// vectors must not be centred.
Fit solve_by_descent(const LinearProblem& problem, std::span<const Holdout> holdouts, const Progress& progress);

} // namespace ductus

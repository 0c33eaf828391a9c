#pragma once

#include "core/methods/classifiers/trees.h"

namespace ductus {

/// A single tree and a forest score the candidate's share of the weight in a text's leaves; boosting scores a margin.
enum class TreeRecipe { Single, Forest, Boosting, AdaBoost };

constexpr int forest_depth = 12;

/// `trees` for each class against the rest. The examples must have two classes or more. XGBoost is loaded on first use,
/// and an Error says so if it is missing.
TreeClassifier grow_with_xgboost(const Examples& examples, TreeRecipe recipe, int trees, std::uint64_t seed,
                                 const Progress& progress);

/// Extremely randomised trees (Geurts, Ernst and Wehenkel 2006), whose random thresholds XGBoost lacks.
TreeClassifier grow_extra_trees(const Examples& examples, int trees, std::uint64_t seed, const Progress& progress);

} // namespace ductus

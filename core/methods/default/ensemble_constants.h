#pragma once

#include <QtGlobal>

#include <cstddef>

namespace ductus {

// A report's account of the method prints these.

constexpr std::size_t most_texts_for_exact_solver = 4000;
constexpr qsizetype least_units_of_a_large_case = 500'000;
// A case that is not small descends with fewer texts too, if on average they are so short and a candidate has so many.
constexpr qsizetype most_units_of_short_texts = 1000;
constexpr qsizetype least_short_texts_each = 40;
// About 100 words, and longer where that would make too many passages.
constexpr qsizetype least_passage_units = 600;
constexpr qsizetype most_training_passages = 1200;
constexpr int most_ensemble_weights = 32'000'000;
constexpr int least_feature_limit = 100'000;
constexpr int most_feature_limit = 2'000'000;

constexpr double usual_ridge_penalty = 0.1;
// A text of n units has its penalty multiplied by (1 + usual / n) / 2. The usual length is this in a small case, and
// the median one with many texts.
constexpr float usual_penalised_units = 1800;
constexpr qsizetype least_penalised_units = 50;

/// The square of a constant feature. Small, since a large one slows the descent.
constexpr float intercept_feature = 0.05F;
/// More passes place the training texts better, but no others.
constexpr int descent_epochs = 2;
/// Many short texts overlap far more than a few long ones.
constexpr int descent_penalty_factor = 3;
/// In texts. It keeps rare features, whose χ² is mostly chance, from getting the most emphasis.
constexpr float emphasis_steadying = 10;
/// The size of the weights of naive Bayes, as a share of that of the fitted ones.
constexpr float likelihood_share = 0.6F;
/// A writer's rate for a feature is shrunk toward the common rate by so many texts.
constexpr float likelihood_smoothing = 1;

// The encoder's view.
constexpr int usual_encoder_layers = 6;
/// Its scores are multiplied by this, before the case's trials weigh the views.
constexpr float encoder_view_share = 0.5F;
/// Of the units' mean standard deviation, added to each unit's own: a unit that seldom fires is mostly noise.
constexpr double added_profile_deviation = 0.5;
// An encoder knows a language if this share of so many of the commonest words are single tokens.
constexpr std::size_t words_that_show_a_language = 100;
constexpr double least_share_of_whole_words = 0.8;
/// Each takes some 40 kB while the model is trained.
constexpr std::size_t most_encoded_texts = 100'000;

} // namespace ductus

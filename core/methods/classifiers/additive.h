#pragma once

#include "core/methods/classifiers/classifier.h"

namespace ductus {

/// A sum of one term for each feature. A class's row holds a constant, a factor for each z-score, and with degree 2 a
/// factor for each z² - 1. Both have mean 0 in training, so each term is its feature's Shapley value.
class AdditiveClassifier : public Classifier {
public:
    AdditiveClassifier(Matrix terms, int degree) : terms_(std::move(terms)), degree_(degree) {}
    AdditiveClassifier(const Archive& archive, int classes, std::size_t width);

    float score(std::span<const float> features, int label) const override;
    FeatureShares shares(std::span<const float> features, int label) const override;
    bool is_linear() const override { return degree_ == 1; }
    Archive save() const override;

private:
    Matrix terms_;
    int degree_;
};

/// Degree 1: half of how much nearer, squared, a text is to the class's centroid than to the centre of all.
Matrix centroid_terms(const Examples& examples);

/// Degree 2: the log of a text's density under the class's independent Gaussians over that under everyone's.
Matrix naive_bayes_terms(const Examples& examples);

} // namespace ductus

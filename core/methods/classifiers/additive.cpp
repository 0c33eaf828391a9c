#include "core/methods/classifiers/additive.h"

#include "core/base/parallel.h"

namespace ductus {
namespace {

/// A class's variance is drawn toward everyone's, which is 1, as if that came from so many more texts.
constexpr double texts_of_prior_variance = 1;

double class_mean(const Examples& examples, std::span<const int> rows, std::size_t feature) {
    double sum = 0;
    for (const int row : rows)
        sum += examples.features(row, feature);
    return sum / double(rows.size());
}

double additive_term(const float* factors, int degree, std::span<const float> features, std::size_t feature) {
    const double z = features[feature];
    const double linear = factors[feature] * z;
    return degree == 1 ? linear : linear + factors[features.size() + feature] * (z * z - 1);
}

DUCTUS_VECTORISED double sum_of_terms(const float* factors, int degree, std::span<const float> features) {
    double sum = 0;
#pragma omp simd reduction(+ : sum)
    for (std::size_t feature = 0; feature < features.size(); ++feature)
        sum += additive_term(factors, degree, features, feature);
    return sum;
}

} // namespace

AdditiveClassifier::AdditiveClassifier(const Archive& archive, int classes, std::size_t width)
    : degree_(archive.value<int>("degree")) {
    Archive::require(degree_ == 1 || degree_ == 2, "degree");
    const auto stored = archive.view<float>("terms", classes * (1 + degree_ * width));
    terms_ = Matrix(classes, 1 + degree_ * width);
    std::ranges::copy(stored, terms_.values().begin());
}

Archive AdditiveClassifier::save() const {
    Archive archive;
    archive.put_value("degree", degree_);
    archive.put("terms", terms_.values());
    return archive;
}

float AdditiveClassifier::score(std::span<const float> features, int label) const {
    const double sum = terms_(label, 0) + sum_of_terms(terms_.row(label).data() + 1, degree_, features);
    // Only a damaged model comes near the bound.
    return float(std::clamp(sum, -1e15, 1e15));
}

FeatureShares AdditiveClassifier::shares(std::span<const float> features, int label) const {
    FeatureShares shares{terms_(label, 0), std::vector<double>(features.size())};
    for (std::size_t feature = 0; feature < features.size(); ++feature)
        shares.weights[feature] = additive_term(terms_.row(label).data() + 1, degree_, features, feature);
    return shares;
}

Matrix centroid_terms(const Examples& examples) {
    const std::size_t width = examples.features.columns();
    const std::vector<std::vector<int>> rows = examples.by_class();
    Matrix terms(examples.classes, 1 + width);
    for (const int label : examples.live_classes())
        for (std::size_t feature = 0; feature < width; ++feature) {
            const auto mean = float(class_mean(examples, rows[label], feature));
            terms(label, 1 + feature) = mean;
            terms(label, 0) -= mean * mean / 2;
        }
    return terms;
}

Matrix naive_bayes_terms(const Examples& examples) {
    const std::size_t width = examples.features.columns();
    const std::vector<std::vector<int>> rows = examples.by_class();
    Matrix terms(examples.classes, 1 + 2 * width);
    for (std::size_t feature = 0; feature < width; ++feature) {
        const auto is_zero = [&](std::span<const int> own) {
            return std::ranges::all_of(own, [&](int row) { return examples.features(row, feature) == 0; });
        };
        // A feature that never varied would only favour the class with most texts, whose variance is drawn up least.
        if (std::ranges::all_of(rows, is_zero))
            continue;
        for (int label = 0; label < examples.classes; ++label) {
            if (rows[label].empty())
                continue;
            const double mean = class_mean(examples, rows[label], feature);
            double scatter = texts_of_prior_variance;
            for (const int row : rows[label])
                scatter += std::pow(examples.features(row, feature) - mean, 2);
            const double precision = (double(rows[label].size() - 1) + texts_of_prior_variance) / scatter;
            terms(label, 0) += float((std::log(precision) - mean * mean * precision + 1 - precision) / 2);
            terms(label, 1 + feature) = float(mean * precision);
            terms(label, 1 + width + feature) = float((1 - precision) / 2);
        }
    }
    return terms;
}

} // namespace ductus

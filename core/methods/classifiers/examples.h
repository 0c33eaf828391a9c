#pragma once

#include "core/methods/method.h"

namespace ductus {

/// A text's features. Empty if the text has nothing to measure.
using FeatureRow = std::vector<float>;

/// What a classifier learns from. A class may have no example.
struct Examples {
    Matrix features;
    std::vector<int> labels;
    int classes = 0;

    /// The rows of each class, ascending.
    std::vector<std::vector<int>> by_class() const;
    /// The classes that have examples, ascending.
    std::vector<int> live_classes() const;
    /// Under which each class counts alike. Their mean is 1.
    std::vector<float> weights() const;
    Examples subset(std::span<const int> rows) const;
};

/// A class for each candidate, and a last one for all reference writers together.
constexpr int class_count(int candidates) {
    return candidates + 1;
}

/// The training texts that are not left out and have features; of each class at most `most_each`, evenly spread.
std::vector<int> example_texts(const TrainingSet& set, std::span<const int> left_out, std::span<const FeatureRow> rows,
                               std::size_t most_each);
Examples examples_of(const TrainingSet& set, std::span<const int> texts, std::span<const FeatureRow> rows,
                     std::size_t width);

/// Exactly `count` of some items, evenly spread; repeated if they are fewer.
std::vector<int> evenly_spread(std::span<const int> items, std::size_t count);

/// Turns features into z-scores, with each class counting alike. A feature that never varied becomes 0.
class Standardiser {
public:
    explicit Standardiser(const Examples& examples);
    /// Throws an Error if the archive is damaged or is for another number of features.
    Standardiser(const Archive& archive, std::size_t width);
    Archive save() const;

    void apply(std::span<float> features) const;
    void apply(Examples& examples) const;

private:
    std::vector<float> means_;
    std::vector<float> factors_;
};

} // namespace ductus

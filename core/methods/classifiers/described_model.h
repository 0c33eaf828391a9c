#pragma once

#include "core/methods/classifiers/classifier.h"

namespace ductus {

/// Turns a text into a fixed list of numbers. It is immutable, and is made without any label.
class Description {
public:
    virtual ~Description() = default;

    virtual std::size_t width() const = 0;
    virtual FeatureRow describe(QStringView text) const = 0;
    /// Of the features, in a linguist's words.
    virtual QStringList names() const = 0;
    virtual Archive save() const = 0;

    std::vector<FeatureRow> describe_all(std::span<const QString> texts, const Progress& progress) const;
};

/// A classifier over a description. A text with nothing to measure is scored like the mean training text.
class DescribedModel : public Model {
public:
    /// Trains on the `rows` of the set's texts that are not left out.
    DescribedModel(const std::shared_ptr<const Description>& description, const TrainingSet& set,
                   std::span<const FeatureRow> rows, std::span<const int> left_out, const Progress& progress);
    /// `description` was read from the archive's part "description".
    DescribedModel(std::shared_ptr<const Description> description, const Archive& archive, int candidates);

    Scores score(std::span<const QString> texts, const Progress& progress) const override;
    Archive save() const override;
    std::optional<NamedContributions> named_contributions(const QString& text, int candidate) const override;

protected:
    FeatureRow standardised(FeatureRow row) const;
    const Classifier& classifier() const { return *classifier_; }

private:
    DescribedModel(std::shared_ptr<const Description> description, const TrainingSet& set, Examples examples,
                   const Progress& progress);

    std::shared_ptr<const Description> description_;
    int candidates_;
    Standardiser standardiser_;
    std::shared_ptr<const Classifier> classifier_;
};

/// `values` is empty for a text with nothing to measure.
NamedContributions name_shares(const QStringList& names, std::span<const float> values, const FeatureShares& shares);

} // namespace ductus

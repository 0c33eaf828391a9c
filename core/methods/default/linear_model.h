#pragma once

#include "core/features/feature_space.h"
#include "core/methods/model.h"

namespace ductus {

/// A weight for each feature and candidate, in one byte each. These rounded weights are the model, so its explanations
/// are exact.
class WeightTable {
public:
    WeightTable(std::size_t features, std::size_t candidates);
    WeightTable(const Archive& archive, std::size_t features, std::size_t candidates);
    void save(Archive& archive) const;

    /// Several threads may set different features. `row` may be padded.
    void set(std::uint32_t feature, std::span<const float> row);

    std::size_t candidates() const { return candidates_; }
    float at(std::uint32_t feature, int candidate) const {
        return feature == FeatureSpace::unknown
                   ? 0
                   : step_sizes_[feature] * float(std::int8_t(steps_.at(feature * candidates_ + candidate)));
    }
    /// The entries' inner product with each candidate's weights, padded.
    std::vector<float> products(std::span<const SparseEntry> entries) const;

private:
    std::size_t candidates_;
    QByteArray steps_;
    std::vector<float> step_sizes_;
};

/// Scores a text by the weighted difference between its vector and the baseline, the mean of the training texts.
class LinearModel : public Model {
public:
    LinearModel(std::shared_ptr<const FeatureSpace> space, WeightTable weights, std::vector<float> baseline);
    LinearModel(const Archive& archive, int candidates);

    Scores score(std::span<const QString> texts, const Progress& progress) const override;
    Archive save() const override;
    std::shared_ptr<const Model> with_view_weights(std::span<const float> view_weights) const override;
    std::vector<float> score_copies(const HiddenCopies& copies, int candidate, const Progress& progress) const override;
    std::optional<Contributions> contributions(const QString& text, int candidate) const override;

private:
    std::shared_ptr<const FeatureSpace> space_;
    std::shared_ptr<const WeightTable> weights_;
    std::vector<float> baseline_;
    /// The weights' inner products with each view's centre and baseline: a row for each view.
    Matrix at_centre_;
    Matrix at_baseline_;
    std::array<float, view_count> view_weights_ = unweighted();

    static constexpr std::array<float, view_count> unweighted() {
        std::array<float, view_count> ones{};
        ones.fill(1);
        return ones;
    }
};

} // namespace ductus

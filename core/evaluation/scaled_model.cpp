#include "core/evaluation/scaled_model.h"

namespace ductus {
namespace {

class ScaledModel : public Model {
public:
    ScaledModel(std::shared_ptr<const Model> model, std::span<const float> means, std::span<const float> factors)
        : model_(std::move(model)), means_(means.begin(), means.end()), factors_(factors.begin(), factors.end()) {}

    Scores score(std::span<const QString> texts, const Progress& progress) const override {
        Matrix scores = model_->score(texts, progress).overall;
        for (std::size_t text = 0; text < scores.rows(); ++text)
            for (std::size_t candidate = 0; candidate < scores.columns(); ++candidate)
                scores(text, candidate) = (scores(text, candidate) - means_[candidate]) * factors_[candidate];
        return {std::move(scores), {}};
    }

    /// The scaling is stored by its owner.
    Archive save() const override { return model_->save(); }

    std::vector<float> score_copies(const HiddenCopies& copies, int candidate,
                                    const Progress& progress) const override {
        std::vector<float> scores = model_->score_copies(copies, candidate, progress);
        for (float& score : scores)
            score = (score - means_[candidate]) * factors_[candidate];
        return scores;
    }

    std::optional<Contributions> contributions(const QString& text, int candidate) const override {
        std::optional<Contributions> found = model_->contributions(text, candidate);
        if (!found)
            return found;
        const double factor = factors_[candidate];
        found->base = (found->base - means_[candidate]) * factor;
        found->other_absent *= factor;
        for (Contributions::Absent& absent : found->absent)
            absent.weight *= factor;
        for (auto* values : {&found->by_position, &found->letters_by_position, &found->shape_by_position})
            for (double& value : *values)
                value *= factor;
        return found;
    }

    std::optional<NamedContributions> named_contributions(const QString& text, int candidate) const override {
        std::optional<NamedContributions> found = model_->named_contributions(text, candidate);
        if (!found)
            return found;
        found->base = (found->base - means_[candidate]) * factors_[candidate];
        for (NamedContributions::Feature& feature : found->features)
            feature.weight *= factors_[candidate];
        return found;
    }

    bool has_encoder_view() const override { return model_->has_encoder_view(); }
    QStringList features_of(int candidate) const override { return model_->features_of(candidate); }
    std::vector<Epoch> epochs() const override { return model_->epochs(); }

private:
    std::shared_ptr<const Model> model_;
    std::vector<float> means_;
    std::vector<float> factors_;
};

} // namespace

std::shared_ptr<const Model> scaled_model(std::shared_ptr<const Model> model, std::span<const float> means,
                                          std::span<const float> factors) {
    return std::make_shared<ScaledModel>(std::move(model), means, factors);
}

} // namespace ductus

#include "core/methods/default/linear_model.h"

#include "core/base/parallel.h"

namespace ductus {

// The spare bytes let the last feature's weights be read as whole vectors.
WeightTable::WeightTable(std::size_t features, std::size_t candidates)
    : candidates_(candidates), steps_(qsizetype(features * candidates + lane_count), Qt::Uninitialized),
      step_sizes_(features) {
    prefer_huge_pages(steps_.data(), steps_.size());
    steps_.fill(0);
}

WeightTable::WeightTable(const Archive& archive, std::size_t features, std::size_t candidates)
    : candidates_(candidates), step_sizes_(archive.get<float>("step_sizes", features)) {
    archive.view<std::int8_t>("steps", features * candidates + lane_count);
    steps_ = archive.entries.at("steps");
}

void WeightTable::save(Archive& archive) const {
    archive.entries["steps"] = steps_;
    archive.put("step_sizes", step_sizes_);
}

void WeightTable::set(std::uint32_t feature, std::span<const float> row) {
    step_sizes_[feature] =
        quantise_row(row.first(candidates_), reinterpret_cast<std::int8_t*>(steps_.data()) + feature * candidates_);
}

std::vector<float> WeightTable::products(std::span<const SparseEntry> entries) const {
    std::vector<SparseEntry> scaled(entries.begin(), entries.end());
    for (SparseEntry& entry : scaled)
        entry.value *= step_sizes_[entry.index];
    std::vector<float> sums(padded(candidates_));
    gather_steps(scaled, {reinterpret_cast<const std::int8_t*>(steps_.constData()), candidates_}, sums);
    return sums;
}

LinearModel::LinearModel(std::shared_ptr<const FeatureSpace> space, WeightTable weights, std::vector<float> baseline)
    : space_(std::move(space)), weights_(std::make_shared<WeightTable>(std::move(weights))),
      baseline_(std::move(baseline)), at_centre_(view_count, weights_->candidates()), at_baseline_(at_centre_) {
    parallel_for(view_count, {}, [&](std::size_t view) {
        std::vector<SparseEntry> centre;
        std::vector<SparseEntry> mean;
        for (std::uint32_t feature = space_->first(view); feature < space_->first(view + 1); ++feature) {
            if (space_->centre(feature) != 0)
                centre.push_back({feature, space_->centre(feature)});
            mean.push_back({feature, baseline_[feature]});
        }
        std::copy_n(weights_->products(centre).begin(), at_centre_.columns(), at_centre_.row(view).begin());
        std::copy_n(weights_->products(mean).begin(), at_centre_.columns(), at_baseline_.row(view).begin());
    });
}

LinearModel::LinearModel(const Archive& archive, int candidates)
    : space_(std::make_shared<FeatureSpace>(FeatureSpace::load(archive.archive("space")))),
      weights_(std::make_shared<WeightTable>(archive, space_->size(), candidates)),
      baseline_(archive.get<float>("baseline", space_->size())), at_centre_(view_count, candidates),
      at_baseline_(at_centre_) {
    std::ranges::copy(archive.view<float>("at_centre", at_centre_.values().size()), at_centre_.values().begin());
    std::ranges::copy(archive.view<float>("at_baseline", at_centre_.values().size()), at_baseline_.values().begin());
    std::ranges::copy(archive.view<float>("view_weights", view_count), view_weights_.begin());
}

Archive LinearModel::save() const {
    Archive archive;
    archive.put_archive("space", space_->save());
    weights_->save(archive);
    archive.put("baseline", baseline_);
    archive.put("at_centre", at_centre_.values());
    archive.put("at_baseline", at_baseline_.values());
    archive.put("view_weights", view_weights_);
    return archive;
}

std::shared_ptr<const Model> LinearModel::with_view_weights(std::span<const float> view_weights) const {
    auto weighted = std::make_shared<LinearModel>(*this);
    std::ranges::copy(view_weights.first(view_count), weighted->view_weights_.begin());
    return weighted;
}

Scores LinearModel::score(std::span<const QString> texts, const Progress& progress) const {
    const Matrix zeros(texts.size(), weights_->candidates());
    Scores scores{zeros, std::vector<Matrix>(view_count, zeros)};
    parallel_for(texts.size(), progress, [&](std::size_t text) {
        const TextVector vector = space_->vectorise(texts[text]);
        for (std::size_t view = 0; view < view_count; ++view) {
            const std::vector<float> products = weights_->products(vector.of(view));
            for (std::size_t candidate = 0; candidate < zeros.columns(); ++candidate) {
                const float offset =
                    vector.centring[view] * at_centre_(view, candidate) + at_baseline_(view, candidate);
                scores.views[view](text, candidate) = view_weights_[view] * (products[candidate] - offset);
                scores.overall(text, candidate) += scores.views[view](text, candidate);
            }
        }
    });
    return scores;
}

} // namespace ductus

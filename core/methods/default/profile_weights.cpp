#include "core/methods/default/profile_weights.h"

#include "core/base/parallel.h"
#include "core/methods/default/ensemble_constants.h"
#include "core/statistics/sparse.h"
#include "core/statistics/summaries.h"

namespace ductus {

ProfileScale ProfileScale::fit_and_apply(Matrix& profiles, std::size_t training, const Progress& progress) {
    std::vector<Moments> roots(profiles.columns());
    for (std::size_t text = 0; text < training; ++text) {
        progress.check();
        for (std::size_t unit = 0; unit < roots.size(); ++unit)
            roots[unit].add(std::sqrt(profiles(text, unit)), 1 / double(training));
    }
    double usual_deviation = 0;
    for (const Moments& unit : roots)
        usual_deviation += std::sqrt(unit.scatter()) / double(roots.size());
    ProfileScale scale;
    for (const Moments& unit : roots) {
        scale.means_.push_back(float(unit.mean()));
        scale.factors_.push_back(
            float(1 / (std::sqrt(unit.scatter()) + added_profile_deviation * usual_deviation + 1e-6)));
    }
    parallel_for(profiles.rows(), progress, [&](std::size_t text) { scale.apply(profiles.row(text)); });
    return scale;
}

ProfileScale::ProfileScale(const Archive& archive, std::size_t size)
    : means_(archive.get<float>("means", size)), factors_(archive.get<float>("factors", size)) {
    Archive::require(std::ranges::min(means_) >= 0, "means");
}

void ProfileScale::save(Archive& archive) const {
    archive.put("means", means_);
    archive.put("factors", factors_);
}

float ProfileScale::inverse_length(std::span<const float> profile) const {
    if (std::ranges::all_of(profile, [](float value) { return value == 0; }))
        return 0;
    double squares = 0;
    for (std::size_t unit = 0; unit < profile.size(); ++unit) {
        const double z = (std::sqrt(profile[unit]) - means_[unit]) * factors_[unit];
        squares += z * z;
    }
    return squares > 1e-6 ? float(1 / std::sqrt(squares)) : 0;
}

void ProfileScale::apply(std::span<float> profile) const {
    const float shrinking = inverse_length(profile);
    for (std::size_t unit = 0; unit < profile.size(); ++unit)
        profile[unit] = (std::sqrt(profile[unit]) - means_[unit]) * factors_[unit] * shrinking;
}

// √p − m = (p − m²) / (√p + m)
std::vector<float> ProfileScale::secant_slopes(std::span<const float> profile) const {
    const float shrinking = inverse_length(profile);
    std::vector<float> found(profile.size());
    for (std::size_t unit = 0; unit < profile.size(); ++unit)
        if (const float sum = std::sqrt(profile[unit]) + means_[unit]; sum > 0)
            found[unit] = factors_[unit] * shrinking / sum;
    return found;
}

ProfileWeights::ProfileWeights(Matrix weights, std::span<const float> baseline, std::size_t candidates)
    : weights_(std::move(weights)), intercepts_(candidates) {
    std::vector<float> at_baseline(candidates);
    score(baseline, at_baseline);
    std::ranges::transform(at_baseline, intercepts_.begin(), std::negate());
}

ProfileWeights::ProfileWeights(const Archive& archive, std::size_t size, std::size_t candidates)
    : intercepts_(archive.get<float>("intercepts", candidates)) {
    const std::span<const float> stored = archive.view<float>("weights", size * padded(candidates));
    weights_ = Matrix(size, padded(candidates));
    std::ranges::copy(stored, weights_.values().begin());
}

void ProfileWeights::save(Archive& archive) const {
    archive.put("weights", weights_.values());
    archive.put("intercepts", intercepts_);
}

void ProfileWeights::score(std::span<const float> vector, std::span<float> scores) const {
    std::vector<SparseEntry> entries(vector.size());
    for (std::uint32_t unit = 0; unit < vector.size(); ++unit)
        entries[unit] = {unit, vector[unit]};
    std::vector<float> sums(weights_.columns());
    gather_rows(entries, {weights_.values().data(), weights_.columns()}, sums);
    std::ranges::transform(intercepts_, sums, scores.begin(), std::plus());
}

} // namespace ductus

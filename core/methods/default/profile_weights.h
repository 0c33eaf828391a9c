#pragma once

#include "core/base/archive.h"
#include "core/base/progress.h"
#include "core/statistics/matrix.h"

namespace ductus {

/// Turns activation profiles into vectors: z-scores of their square roots, scaled to length 1.
class ProfileScale {
public:
    /// Learns from the first `training` rows, and turns every row into its vector.
    static ProfileScale fit_and_apply(Matrix& profiles, std::size_t training, const Progress& progress);
    ProfileScale(const Archive& archive, std::size_t size);
    void save(Archive& archive) const;

    /// A profile of zeros stays as it is.
    void apply(std::span<float> profile) const;

    /// Each value of a profile's vector is its slope × (the profile's value − a constant of that unit).
    std::vector<float> secant_slopes(std::span<const float> profile) const;

private:
    ProfileScale() = default;
    float inverse_length(std::span<const float> profile) const;

    std::vector<float> means_;
    std::vector<float> factors_;
};

/// Scores a vector by its weighted difference from the baseline.
class ProfileWeights {
public:
    /// `weights` has a row for each value of a vector, and a padded column for each candidate.
    ProfileWeights(Matrix weights, std::span<const float> baseline, std::size_t candidates);
    ProfileWeights(const Archive& archive, std::size_t size, std::size_t candidates);
    void save(Archive& archive) const;

    void score(std::span<const float> vector, std::span<float> scores) const;
    const Matrix& weights() const { return weights_; }
    /// The scores of a vector of zeros.
    std::span<const float> intercepts() const { return intercepts_; }

private:
    Matrix weights_;
    std::vector<float> intercepts_;
};

} // namespace ductus

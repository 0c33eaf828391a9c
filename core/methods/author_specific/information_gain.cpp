#include "core/methods/author_specific/information_gain.h"

#include "core/base/parallel.h"

namespace ductus {
namespace {

double binary_entropy(double share) {
    return share <= 0 || share >= 1 ? 0 : -share * std::log2(share) - (1 - share) * std::log2(1 - share);
}

/// An example's value, and what moving the cut past it adds to the share of its class below, and to that share's
/// entropy.
struct CutStep {
    float value = 0;
    double share = 0;
    double entropy = 0;
};

std::vector<CutStep> cut_steps(const Examples& examples, std::span<const int> rows, std::size_t feature) {
    std::vector<CutStep> steps(rows.size());
    std::ranges::transform(rows, steps.begin(), [&](int row) { return CutStep{examples.features(row, feature)}; });
    std::ranges::sort(steps, {}, &CutStep::value);
    double before = 0;
    for (std::size_t step = 0; step < steps.size(); ++step) {
        const double after = binary_entropy(double(step + 1) / double(steps.size()));
        steps[step].share = 1 / double(steps.size());
        steps[step].entropy = after - std::exchange(before, after);
    }
    return steps;
}

/// The gain, if it is above `least`. What a cut tells about the class is what the class tells about the side of the
/// cut.
float best_cut_gain(std::span<const CutStep> ascending, std::size_t classes, float least) {
    double shares = 0, entropies = 0, best = least;
    for (std::size_t step = 0; step + 1 < ascending.size(); ++step) {
        shares += ascending[step].share / double(classes);
        entropies += ascending[step].entropy / double(classes);
        if (ascending[step].value < ascending[step + 1].value && 1 - entropies > best)
            best = std::max(best, binary_entropy(shares) - entropies);
    }
    // Rounding must not let a feature that tells nothing pass a threshold of 0.
    return best < 1e-9 ? 0 : float(best);
}

} // namespace

Matrix information_gains(const Examples& examples, std::size_t width, FeatureSets sets, const Progress& progress) {
    const std::vector<std::vector<int>> rows = examples.by_class();
    const std::vector<int> live = examples.live_classes();
    Matrix gains(sets == FeatureSets::Shared ? 1 : examples.classes, width);
    parallel_for(width, progress, [&](std::size_t feature) {
        std::vector<std::vector<CutStep>> steps(live.size());
        std::ranges::transform(live, steps.begin(),
                               [&](int label) { return cut_steps(examples, rows[label], feature); });
        std::vector<CutStep> merged;
        if (sets == FeatureSets::Shared) {
            for (const std::vector<CutStep>& own : steps)
                merged.insert(merged.end(), own.begin(), own.end());
            std::ranges::stable_sort(merged, {}, &CutStep::value);
            gains(0, feature) = best_cut_gain(merged, live.size(), 0);
            return;
        }
        for (std::size_t first = 0; first < live.size(); ++first)
            for (std::size_t second = 0; second < first; ++second) {
                merged.resize(steps[first].size() + steps[second].size());
                std::ranges::merge(steps[first], steps[second], merged.begin(), {}, &CutStep::value, &CutStep::value);
                float& one = gains(live[first], feature);
                float& other = gains(live[second], feature);
                const float gain = best_cut_gain(merged, 2, std::min(one, other));
                one = std::max(one, gain);
                other = std::max(other, gain);
            }
    });
    return gains;
}

std::vector<int> features_passing(std::span<const float> gains, float threshold, std::size_t width) {
    std::vector<int> features;
    for (std::size_t feature = 0; feature < width; ++feature)
        if (feature >= gains.size() || gains[feature] > threshold)
            features.push_back(int(feature));
    return features;
}

std::map<std::vector<int>, std::vector<int>> distinct_feature_sets(const Examples& examples, const Matrix& gains,
                                                                   float threshold) {
    std::vector<int> rows = gains.rows() == 1 ? std::vector{0} : examples.live_classes();
    std::erase(rows, examples.classes - 1);
    std::map<std::vector<int>, std::vector<int>> sets;
    for (const int row : rows)
        sets[features_passing(gains.row(row), threshold, examples.features.columns())].push_back(row);
    return sets;
}

} // namespace ductus

#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

namespace ductus {

/// Weighted sums, for a mean and a scatter.
struct Moments {
    double weight = 0;
    double sum = 0;
    double squares = 0;

    void add(double value, double by) {
        weight += by;
        sum += by * value;
        squares += by * value * value;
    }
    double mean() const { return weight > 0 ? sum / weight : 0; }
    /// The weighted sum of squares about the mean.
    double scatter() const { return std::max(squares - sum * mean(), 0.0); }
};

/// 0 at `none` and beyond, 1 at `full` and beyond, and linear between.
constexpr double ramp(double value, double none, double full) {
    return std::clamp((value - none) / (full - none), 0.0, 1.0);
}

/// Keeps at most `most` of the items, evenly spread.
template <class Item>
void thin_evenly(std::vector<Item>& items, std::size_t most) {
    if (items.size() <= most)
        return;
    std::vector<Item> kept;
    kept.reserve(most);
    for (std::size_t i = 0; i < most; ++i)
        kept.push_back(std::move(items[i * items.size() / most]));
    items = std::move(kept);
}

/// Weights under which each writer counts alike, adding up to `total`.
std::vector<double> equal_writer_weights(std::span<const int> writers, double total);

/// Interpolates between order statistics. `sorted` ascends and is not empty.
double quantile(std::span<const double> sorted, double share);

/// The values of `statistic` over seeded resamples of `clusters` clusters, ascending. It is given how often each
/// cluster was drawn.
std::vector<double> bootstrap(std::size_t clusters, std::uint64_t seed,
                              const std::function<double(std::span<const int>)>& statistic);

/// The 95% Wilson interval of a share seen in `count` independent trials.
std::pair<double, double> wilson_interval(double share, double count);

/// Numbers the distinct labels from 0, in order of first appearance, and returns how many there are.
int renumber(std::span<int> labels);

} // namespace ductus

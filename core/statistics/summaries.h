#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

namespace ductus {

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

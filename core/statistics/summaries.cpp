#include "core/statistics/summaries.h"

#include "core/base/random.h"

#include <unordered_map>

namespace ductus {

std::vector<double> equal_writer_weights(std::span<const int> writers, double total) {
    std::unordered_map<int, double> counts;
    for (const int writer : writers)
        ++counts[writer];
    std::vector<double> weights(writers.size());
    std::ranges::transform(writers, weights.begin(),
                           [&](int writer) { return total / double(counts.size()) / counts[writer]; });
    return weights;
}

double quantile(std::span<const double> sorted, double share) {
    const double place = share * double(sorted.size() - 1);
    const auto below = std::size_t(place);
    return std::lerp(sorted[below], sorted[std::min(below + 1, sorted.size() - 1)], place - double(below));
}

std::vector<double> bootstrap(std::size_t clusters, std::uint64_t seed,
                              const std::function<double(std::span<const int>)>& statistic) {
    Random random(seed);
    std::vector<double> values(400);
    for (double& value : values) {
        std::vector<int> drawn(clusters);
        for (std::size_t draw = 0; draw < clusters; ++draw)
            ++drawn[random.below(clusters)];
        value = statistic(drawn);
    }
    std::ranges::sort(values);
    return values;
}

std::pair<double, double> wilson_interval(double share, double count) {
    constexpr double z = 1.959964;
    const double middle = (share * count + z * z / 2) / (count + z * z);
    const double half = z * std::sqrt(share * (1 - share) * count + z * z / 4) / (count + z * z);
    return {std::max(middle - half, 0.0), std::min(middle + half, 1.0)};
}

int renumber(std::span<int> labels) {
    std::unordered_map<int, int> numbers;
    for (int& label : labels)
        label = numbers.try_emplace(label, int(numbers.size())).first->second;
    return int(numbers.size());
}

} // namespace ductus

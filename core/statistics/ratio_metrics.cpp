#include "core/statistics/ratio_metrics.h"

#include <numbers>

namespace ductus {
namespace {

/// The shares of each kind of trial that lie at one value, or in one run of values.
struct RatioBin {
    double same = 0;
    double different = 0;
};

std::vector<RatioBin> bins_by_value(const LogRatios& ratios) {
    std::map<double, RatioBin> by_value;
    for (const double value : ratios.same)
        by_value[value].same += 1 / double(ratios.same.size());
    for (const double value : ratios.different)
        by_value[value].different += 1 / double(ratios.different.size());
    std::vector<RatioBin> bins;
    bins.reserve(by_value.size());
    for (const auto& entry : by_value)
        bins.push_back(entry.second);
    return bins;
}

double share_above(std::span<const double> sorted, double threshold) {
    return double(sorted.end() - std::ranges::upper_bound(sorted, threshold)) / double(sorted.size());
}

} // namespace

double ratio_cost(double log10_lr, bool same_author) {
    const double against = std::numbers::ln10 * (same_author ? -log10_lr : log10_lr);
    return (std::max(against, 0.0) + std::log1p(std::exp(-std::abs(against)))) / std::numbers::ln2;
}

double cllr(const LogRatios& ratios) {
    double sum = 0;
    for (const double value : ratios.same)
        sum += ratio_cost(value, true) / double(ratios.same.size());
    for (const double value : ratios.different)
        sum += ratio_cost(value, false) / double(ratios.different.size());
    return sum / 2;
}

double minimum_cllr(const LogRatios& ratios) {
    // Pools adjacent violators until each bin's ratio exceeds the one before.
    std::vector<RatioBin> pooled;
    for (RatioBin bin : bins_by_value(ratios)) {
        while (!pooled.empty() && pooled.back().same * bin.different >= bin.same * pooled.back().different) {
            bin = {bin.same + pooled.back().same, bin.different + pooled.back().different};
            pooled.pop_back();
        }
        pooled.push_back(bin);
    }
    double sum = 0;
    for (const auto [same, different] : pooled)
        if (same > 0 && different > 0)
            sum += same * std::log2(1 + different / same) + different * std::log2(1 + same / different);
    return sum / 2;
}

double equal_error_rate(const LogRatios& ratios) {
    double missed = 0;
    double accepted = 1;
    for (const auto [same, different] : bins_by_value(ratios)) {
        if (missed + same >= accepted - different)
            return missed + same * (accepted - missed) / (same + different);
        missed += same;
        accepted -= different;
    }
    return missed;
}

std::pair<double, double> empirical_bounds(const LogRatios& ratios, double same_groups, double different_groups) {
    constexpr double step = 0.01;
    const auto helps_at = [&](double threshold) {
        const double missed = ((1 - share_above(ratios.same, threshold)) * same_groups + 1) / (same_groups + 1);
        const double accepted =
            (share_above(ratios.different, threshold) * different_groups + 1) / (different_groups + 1);
        const double odds = std::pow(10.0, threshold);
        return missed + odds * accepted <= std::min(odds, 1.0);
    };
    const auto furthest = [&](double direction, double extreme) {
        int steps = 0;
        while (steps * step < direction * extreme && helps_at(direction * steps * step) &&
               helps_at(direction * (steps + 1) * step))
            ++steps;
        return direction * std::min(steps * step, std::max(direction * extreme, 0.0));
    };
    return {furthest(-1, std::min(ratios.same.front(), ratios.different.front())),
            furthest(1, std::max(ratios.same.back(), ratios.different.back()))};
}

} // namespace ductus

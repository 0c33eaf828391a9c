#include "core/evaluation/ratio_figures.h"

#include "core/evaluation/read_trial.h"
#include "core/statistics/ratio_metrics.h"
#include "core/statistics/summaries.h"

#include <set>

namespace ductus {
namespace {

/// A pair of things, one for different-author and one for same-author trials.
template <class Thing>
using ByKind = std::array<Thing, 2>;

LogRatios sorted_ratios(ByKind<std::vector<double>>& values) {
    std::ranges::sort(values[0]);
    std::ranges::sort(values[1]);
    return {values[1], values[0]};
}

/// The upper 95% limit of Cllr. Writers are resampled where there are enough on both sides, else groups.
double cllr_limit(std::span<const RatioTrial> trials, std::uint64_t seed) {
    ByKind<std::set<int>> writers;
    for (const RatioTrial& trial : trials)
        writers[trial.same_author].insert(trial.writer);
    const bool by_writer = std::min(writers[0].size(), writers[1].size()) >= least_trial_groups;
    std::vector<int> clusters;
    clusters.reserve(trials.size());
    for (const RatioTrial& trial : trials)
        clusters.push_back(by_writer ? trial.writer : trial.group);
    struct Cost {
        double bits = 0;
        double count = 0;
    };
    std::vector<ByKind<Cost>> costs(renumber(clusters));
    for (std::size_t i = 0; i < trials.size(); ++i) {
        Cost& cost = costs[clusters[i]][trials[i].same_author];
        cost = {cost.bits + ratio_cost(trials[i].log10_lr, trials[i].same_author), cost.count + 1};
    }
    const auto resampled = [&](std::span<const int> drawn) {
        double mean = 0;
        for (const int kind : {0, 1}) {
            Cost total;
            for (std::size_t cluster = 0; cluster < costs.size(); ++cluster)
                total = {total.bits + drawn[cluster] * costs[cluster][kind].bits,
                         total.count + drawn[cluster] * costs[cluster][kind].count};
            mean += (total.count > 0 ? total.bits / total.count : 1) / 2;
        }
        return mean;
    };
    return quantile(bootstrap(costs.size(), seed, resampled), 0.975);
}

std::vector<double> even_quantiles(std::span<const double> sorted) {
    std::vector<double> values(std::min<std::size_t>(sorted.size(), 201));
    for (std::size_t i = 0; i < values.size(); ++i)
        values[i] = quantile(sorted, double(i) / std::max(double(values.size()) - 1, 1.0));
    return values;
}

} // namespace

void measure_ratios(std::span<const RatioTrial> trials, std::uint64_t seed, LengthValidation& figures) {
    ByKind<std::vector<double>> scores;
    ByKind<std::vector<double>> stated;
    ByKind<std::set<int>> groups;
    std::set<int> different_writers;
    for (const RatioTrial& trial : trials) {
        scores[trial.same_author].push_back(trial.score);
        stated[trial.same_author].push_back(trial.log10_lr);
        groups[trial.same_author].insert(trial.group);
        if (!trial.same_author)
            different_writers.insert(trial.writer);
    }
    figures.ratios = {.same_author = int(stated[1].size()),
                      .different_author = int(stated[0].size()),
                      .same_groups = int(groups[1].size()),
                      .different_groups = int(groups[0].size()),
                      .different_writers = int(different_writers.size())};
    if (stated[0].empty() || stated[1].empty())
        return;
    const LogRatios ratios = sorted_ratios(stated);
    figures.ratios.cllr = cllr(ratios);
    figures.ratios.cllr_limit = cllr_limit(trials, seed);
    figures.cllr_min = minimum_cllr(ratios);
    figures.equal_error_rate = equal_error_rate(sorted_ratios(scores));
    figures.same_author_log_lrs = even_quantiles(ratios.same);
    figures.different_author_log_lrs = even_quantiles(ratios.different);
}

} // namespace ductus

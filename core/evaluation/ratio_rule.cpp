#include "core/evaluation/ratio_rule.h"

#include "core/evaluation/read_trial.h"
#include "core/statistics/ratio_metrics.h"
#include "core/statistics/summaries.h"

#include <numbers>
#include <set>

namespace ductus {
namespace {

/// A pair of things, one for different-author and one for same-author comparisons.
template <class Thing>
using ByKind = std::array<Thing, 2>;

TrialSummary count_comparisons(std::span<const Comparison> comparisons) {
    ByKind<int> counts{};
    ByKind<std::set<int>> groups;
    for (const Comparison& comparison : comparisons) {
        ++counts[comparison.same_author];
        groups[comparison.same_author].insert(comparison.group);
    }
    return {counts[1], counts[0], int(groups[1].size()), int(groups[0].size())};
}

LogRatios sorted_ratios(ByKind<std::vector<double>>& values) {
    std::ranges::sort(values[0]);
    std::ranges::sort(values[1]);
    return {values[1], values[0]};
}

void set_bounds(TrialSummary& trials, ByKind<std::vector<double>> scores) {
    std::tie(trials.lower_bound, trials.upper_bound) =
        empirical_bounds(sorted_ratios(scores), trials.same_groups, trials.different_groups);
}

RatioRule fit_ratio_rule(std::span<const Comparison> comparisons) {
    RatioRule rule{.trials = count_comparisons(comparisons)};
    if (rule.trials.same_author == 0 || rule.trials.different_author == 0)
        return rule;
    // Both kinds weigh alike, so that the log odds are a log likelihood ratio.
    const double each = std::min(rule.trials.same_groups, rule.trials.different_groups);
    std::vector<LogisticExample> examples;
    examples.reserve(comparisons.size());
    for (const Comparison& comparison : comparisons)
        examples.push_back({comparison.values, comparison.same_author,
                            each / (comparison.same_author ? rule.trials.same_author : rule.trials.different_author)});
    rule.calibration = fit_logistic(examples);
    for (std::size_t i = 0; i < examples.size(); ++i)
        examples[i].values = comparisons[i].masked_values;
    rule.masked_calibration = fit_logistic(examples);
    ByKind<std::vector<double>> scores;
    for (const Comparison& comparison : comparisons)
        scores[comparison.same_author].push_back(rule.weigh(comparison.values, comparison.masked_values).score);
    set_bounds(rule.trials, std::move(scores));
    return rule;
}

/// The upper 95% limit of Cllr. Writers are resampled where there are enough on both sides, else groups.
double cllr_limit(std::span<const Comparison> comparisons, std::span<const double> log_lrs, std::uint64_t seed) {
    ByKind<std::set<int>> writers;
    for (const Comparison& comparison : comparisons)
        writers[comparison.same_author].insert(comparison.writer);
    const bool by_writer = std::min(writers[0].size(), writers[1].size()) >= least_trial_groups;
    std::vector<int> clusters;
    clusters.reserve(comparisons.size());
    for (const Comparison& comparison : comparisons)
        clusters.push_back(by_writer ? comparison.writer : comparison.group);
    struct Cost {
        double bits = 0;
        double count = 0;
    };
    std::vector<ByKind<Cost>> costs(renumber(clusters));
    for (std::size_t i = 0; i < comparisons.size(); ++i) {
        Cost& cost = costs[clusters[i]][comparisons[i].same_author];
        cost = {cost.bits + ratio_cost(log_lrs[i], comparisons[i].same_author), cost.count + 1};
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

bool RatioRule::is_supported() const {
    return std::min(trials.same_groups, trials.different_groups) >= least_trial_groups && trials.cllr_limit < 1 &&
           trials.upper_bound > trials.lower_bound;
}

RatioRule::Weighed RatioRule::weigh(const Logistic::Signals& values, const Logistic::Signals& masked_values) const {
    const double score = calibration(values) / std::numbers::ln10;
    const double masked = masked_calibration(masked_values) / std::numbers::ln10;
    // A ratio from ½ to 2 points neither way, but evidence against a person must keep some support without topic words.
    const double neither = std::log10(2.0);
    const bool conflict = (score > neither && masked < 0) || (score < -neither && masked > neither);
    // To be more than weak, half of its logarithm must remain without them.
    const double most = std::min(std::max(std::log10(9.0), 2 * masked), trials.upper_bound);
    return {score, std::max(trials.lower_bound, std::min(score, most)), !conflict,
            most < std::min(score, trials.upper_bound)};
}

RatioRule calibrate_ratios(std::span<const Comparison> comparisons, std::uint64_t seed, LengthValidation& figures) {
    RatioRule rule = fit_ratio_rule(comparisons);
    if (rule.trials.same_author > 0 && rule.trials.different_author > 0) {
        std::vector<double> log_lrs(comparisons.size());
        ByKind<std::vector<double>> scores;
        ByKind<std::vector<double>> stated;
        for (int part = 0; part < calibration_parts; ++part) {
            std::vector<Comparison> rest;
            std::ranges::copy_if(comparisons, std::back_inserter(rest),
                                 [&](const Comparison& other) { return other.part != part; });
            const RatioRule blind = fit_ratio_rule(rest);
            for (std::size_t i = 0; i < comparisons.size(); ++i) {
                if (comparisons[i].part != part)
                    continue;
                const RatioRule::Weighed weighed = blind.weigh(comparisons[i].values, comparisons[i].masked_values);
                log_lrs[i] = weighed.topic_agrees ? weighed.log10_lr : 0;
                scores[comparisons[i].same_author].push_back(weighed.score);
                stated[comparisons[i].same_author].push_back(log_lrs[i]);
            }
        }
        const LogRatios ratios = sorted_ratios(stated);
        set_bounds(rule.trials, scores);
        rule.trials.cllr = cllr(ratios);
        rule.trials.cllr_limit = cllr_limit(comparisons, log_lrs, seed);
        figures.cllr_min = minimum_cllr(ratios);
        figures.equal_error_rate = equal_error_rate(sorted_ratios(scores));
        figures.same_author_log_lrs = even_quantiles(ratios.same);
        figures.different_author_log_lrs = even_quantiles(ratios.different);
    }
    figures.ratios = rule.trials;
    figures.gives_ratios = rule.is_supported();
    return rule;
}

} // namespace ductus

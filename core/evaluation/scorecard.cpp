#include "core/evaluation/scorecard.h"

#include "core/base/parallel.h"
#include "core/statistics/summaries.h"

#include <set>

namespace ductus {
namespace {

struct Answer {
    int author = 0;
    int leader = 0;
};

/// Each answer counts as often as its group was drawn. F1 is averaged over the candidates who wrote something.
std::array<double, 2> accuracy_and_macro_f1(std::span<const Answer> answers, std::span<const int> groups,
                                            std::span<const int> drawn, int candidates) {
    std::vector<double> hits(candidates);
    std::vector<double> written(candidates);
    std::vector<double> given(candidates);
    for (std::size_t i = 0; i < answers.size(); ++i) {
        written[answers[i].author] += drawn[groups[i]];
        given[answers[i].leader] += drawn[groups[i]];
        hits[answers[i].author] += answers[i].leader == answers[i].author ? drawn[groups[i]] : 0;
    }
    double f1_sum = 0;
    for (int candidate = 0; candidate < candidates; ++candidate)
        f1_sum += written[candidate] > 0 ? 2 * hits[candidate] / (written[candidate] + given[candidate]) : 0;
    return {std::reduce(hits.begin(), hits.end()) / std::reduce(written.begin(), written.end()),
            f1_sum / double(candidates - std::ranges::count(written, 0))};
}

/// Resampling a flawless record gives no interval at all, so Wilson's for as many groups is the narrowest allowed.
Estimate resampled_estimate(int groups, std::uint64_t seed,
                            const std::function<double(std::span<const int>)>& statistic) {
    const double value = statistic(std::vector<int>(groups, 1));
    const std::vector<double> resampled = bootstrap(groups, seed, statistic);
    const auto [low, high] = wilson_interval(value, groups);
    return {value, std::min(low, quantile(resampled, 0.025)), std::max(high, quantile(resampled, 0.975))};
}

double share(int part, int whole) {
    return whole > 0 ? double(part) / whole : 0;
}

} // namespace

void score_length(const TrialList& trials, const std::function<Verdict(const ReadTrial*)>& verdict_on,
                  LengthValidation& figures) {
    int right = 0;
    int named = 0;
    int wrong_names = 0;
    int outsiders_named = 0;
    std::set<int> outsiders;
    for (const ReadTrial* trial : trials) {
        const Verdict verdict = verdict_on(trial);
        if (trial->present) {
            ++figures.trials;
            right += verdict.leader == trial->writer;
            named += verdict.named;
            wrong_names += verdict.named && verdict.leader != trial->writer;
        } else {
            ++figures.outsider_trials;
            outsiders.insert(trial->writer);
            outsiders_named += verdict.named;
        }
    }
    const double accuracy = share(right, figures.trials);
    const auto [low, high] =
        wilson_interval(accuracy, std::max(count_groups(trials_where(trials, &Trial::present)), 1));
    figures.accuracy = {accuracy, low, high};
    figures.named = share(named, figures.trials);
    figures.wrongly_named = share(wrong_names, named);
    if (figures.outsider_trials == 0)
        return;
    figures.outsiders_named = share(outsiders_named, figures.outsider_trials);
    figures.outsider_writers = int(outsiders.size());
    // One stranger's texts rise and fall together, so the interval counts people.
    figures.outsiders_named_limit = wilson_interval(*figures.outsiders_named, figures.outsider_writers).second;
}

void score_whole_texts(const KnownWriting& known, std::span<const ReadTrial> trials, std::span<const Verdict> verdicts,
                       Validation& validation) {
    const int candidates = known.set.candidates;
    for (const QString& author : known.candidates)
        validation.candidates.push_back({author});
    std::vector<Answer> answers;
    std::vector<int> groups;
    std::map<std::pair<int, int>, int> confusion;
    std::array<ReliabilityBin, 10> bins{};
    for (std::size_t i = 0; i < trials.size(); ++i) {
        const ReadTrial& trial = trials[i];
        const Verdict& verdict = verdicts[i];
        if (!trial.whole)
            continue;
        const bool right = verdict.leader == trial.writer;
        CandidateValidation& leader = validation.candidates[verdict.leader];
        (right ? leader.rightly_named : leader.wrongly_named) += verdict.named;
        if (!trial.present)
            continue;
        ++validation.candidates[trial.writer].texts;
        leader.ranked_first += right;
        answers.push_back({trial.writer, verdict.leader});
        groups.push_back(trial.group);
        ++confusion[{trial.writer, verdict.leader}];
        ReliabilityBin& bin = bins[std::min(int(verdict.probability * 10), 9)];
        bin = {bin.stated + verdict.probability, bin.observed + double(right), bin.count + 1};
    }
    // One candidate always ranks first, which measures nothing.
    if (answers.empty() || candidates < 2)
        return;
    validation.trials = int(answers.size());
    const int group_count = renumber(groups);
    parallel_for(2, {}, [&](std::size_t figure) {
        (figure == 0 ? validation.accuracy : validation.macro_f1) =
            resampled_estimate(group_count, known.set.seed, [&](std::span<const int> drawn) {
                return accuracy_and_macro_f1(answers, groups, drawn, candidates)[figure];
            });
    });
    for (const auto& [cell, count] : confusion)
        validation.confusion.push_back({cell.first, cell.second, count});
    for (const ReliabilityBin& bin : bins) {
        if (bin.count > 0) {
            validation.reliability.push_back({bin.stated / bin.count, bin.observed / bin.count, bin.count});
            validation.calibration_error += std::abs(bin.stated - bin.observed) / validation.trials;
        }
    }
}

} // namespace ductus

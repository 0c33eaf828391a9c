#include "core/evaluation/naming_rule.h"

#include "core/evaluation/familiarity.h"
#include "core/statistics/summaries.h"

namespace ductus {
namespace {

// Candidates are often chosen for being alike, so one who is left out is the hardest kind of outsider.
constexpr double most_absent_candidates_named = 0.12;
constexpr double most_reference_texts_named = 0.04;
constexpr double most_wrong_names = 0.05;
constexpr double least_closed_probability = 0.8;

float own_fit(const Reading& reading, int candidate) {
    return reading.scores(OverallRow, candidate) - reading.own_level[candidate];
}

/// The spread of the other candidates' scores. A text unlike the training texts throws all of them about.
double losing_scatter(const Reading& reading, int candidate) {
    // Other writers' texts scatter by 1; a few such scores steady the figure when candidates are few.
    constexpr double steadying = 3;
    double squares = steadying;
    for (const int rival : reading.live)
        squares += rival == candidate ? 0 : std::pow(reading.scores(OverallRow, rival), 2);
    return std::sqrt(squares / (double(reading.live.size()) - 1 + steadying));
}

Logistic::Signals naming_signals(const Reading& reading, int candidate, double usual_scatter) {
    const auto shrink = float(std::min(1.0, usual_scatter / losing_scatter(reading, candidate)));
    float agreeing = 0;
    for (std::size_t row = FirstViewRow; row < reading.scores.rows(); ++row)
        agreeing += reading.leader(row) == candidate;
    return {shrink * reading.scores(OverallRow, candidate),
            shrink * reading.lead(OverallRow, candidate),
            shrink * reading.scores(MaskedRow, candidate),
            shrink * reading.lead(MaskedRow, candidate),
            agreeing,
            -reading.own_level[candidate]};
}

double quantile_of(const TrialList& trials, double share, const std::function<double(const ReadTrial&)>& measure) {
    std::vector<double> values(trials.size());
    std::ranges::transform(trials, values.begin(), [&](const ReadTrial* trial) { return measure(*trial); });
    std::ranges::sort(values);
    return quantile(values, share);
}

bool leads_rightly(const ReadTrial& trial) {
    return trial.reading.leader(OverallRow) == trial.writer;
}

/// The lowest value from which, upward, few enough of the leaders are wrong.
double bar_for_wrong_names(const TrialList& present, const std::function<double(const Reading&)>& measure) {
    std::vector<std::pair<double, bool>> ranked;
    ranked.reserve(present.size());
    for (const ReadTrial* trial : present)
        ranked.emplace_back(measure(trial->reading), leads_rightly(*trial));
    std::ranges::sort(ranked, std::greater());
    double bar = NamingRule::never;
    int named = 0;
    int wrong = 0;
    for (const auto& [value, right] : ranked) {
        wrong += !right;
        if (++named >= least_trial_groups && right && wrong <= most_wrong_names * named)
            bar = value;
    }
    return bar;
}

double fit_sharpness(const TrialList& present) {
    const std::vector<double> weights = trial_weights(present, count_groups(present));
    std::vector<SoftmaxExample> choices;
    for (std::size_t i = 0; i < present.size(); ++i) {
        const std::span<const int> live = present[i]->reading.live;
        choices.push_back({Matrix(1, live.size()),
                           int(std::ranges::lower_bound(live, present[i]->writer) - live.begin()), weights[i]});
        std::ranges::copy(present[i]->reading.live_scores(), choices.back().values.row(0).begin());
    }
    // Above 0, so that the probabilities keep the order of the scores.
    return std::max(fit_softmax(choices, 1).front(), 0.01);
}

void fit_open_set(NamingRule& rule, const TrialList& present, const TrialList& outsiders) {
    const auto leader_signals = [&](const Reading& reading) {
        return naming_signals(reading, reading.leader(OverallRow), rule.usual_scatter);
    };
    const double each = std::min(count_groups(present), count_groups(outsiders));
    std::vector<LogisticExample> examples;
    for (const TrialList* kind : {&present, &outsiders}) {
        const std::vector<double> weights = trial_weights(*kind, each);
        for (std::size_t i = 0; i < kind->size(); ++i)
            examples.push_back({leader_signals((*kind)[i]->reading), leads_rightly(*(*kind)[i]), weights[i]});
    }
    rule.open_odds = fit_logistic(examples);
    const auto odds = [&](const Reading& reading) { return rule.open_odds(leader_signals(reading)); };
    rule.open_bar = std::max(0.0, bar_for_wrong_names(present, odds));
    for (const bool reference : {false, true}) {
        const TrialList kind =
            trials_where(outsiders, [&](const ReadTrial& trial) { return trial.reference == reference; });
        if (kind.empty())
            continue;
        // One more outsider than was tried may do better than them all.
        const double passed = reference ? most_reference_texts_named : most_absent_candidates_named;
        const double share = std::min(1.0, (1 - passed) * (1 + 1.0 / count_groups(kind)));
        rule.open_bar = std::max(rule.open_bar,
                                 quantile_of(kind, share, [&](const ReadTrial& trial) { return odds(trial.reading); }));
    }
}

} // namespace

NamingRule NamingRule::fit(const TrialList& trials, bool outsiders_simulated) {
    NamingRule rule;
    const TrialList present = trials_where(trials, &Trial::present);
    const TrialList outsiders = trials_where(trials, std::not_fn(&Trial::present));
    if (present.empty())
        return rule;
    rule.sharpness = fit_sharpness(present);
    if (count_groups(present) < least_trial_groups * (calibration_parts - 1) / calibration_parts)
        return rule;
    rule.usual_scatter = quantile_of(present, 0.75, [](const ReadTrial& trial) {
        return losing_scatter(trial.reading, trial.reading.leader(OverallRow));
    });
    std::vector<double> shares(trials.size());
    std::ranges::transform(trials, shares.begin(),
                           [](const ReadTrial* trial) { return trial->reading.unfamiliar_share; });
    rule.unfamiliar_limit = ductus::unfamiliar_limit(std::move(shares));
    rule.closed_bar = std::max(least_closed_probability, bar_for_wrong_names(present, [&](const Reading& reading) {
                                   return std::ranges::max(rule.probabilities(reading));
                               }));
    // With no outsiders to learn from, only the fit to the candidate's own texts guards against them, so it must be
    // closer.
    const bool open_set = outsiders_simulated && !outsiders.empty();
    rule.least_own_fit = quantile_of(present, open_set ? 0.02 : 0.25,
                                     [](const ReadTrial& trial) { return own_fit(trial.reading, trial.writer); });
    if (open_set)
        fit_open_set(rule, present, outsiders);
    else if (!outsiders_simulated)
        rule.open_bar = -never;
    return rule;
}

std::vector<double> NamingRule::probabilities(const Reading& reading) const {
    return softmax(reading.live_scores(), sharpness);
}

Reason NamingRule::judge(const Reading& reading, int candidate, bool closed) const {
    if (is_unfamiliar(reading))
        return Reason::UnlikeKnown;
    const bool ahead =
        reading.leader(OverallRow) == candidate && std::ranges::max(probabilities(reading)) >= closed_bar;
    if (!closed) {
        const bool fits = own_fit(reading, candidate) >= least_own_fit;
        if (!fits || open_odds(naming_signals(reading, candidate, usual_scatter)) < open_bar) {
            if (open_odds(naming_signals(reading, candidate, never)) >= open_bar && fits)
                return Reason::UnlikeKnown;
            return ahead || own_fit(reading, candidate) < -1 ? Reason::NoneFits : Reason::TooClose;
        }
    }
    if (!ahead)
        return Reason::TooClose;
    return topic_agrees(reading, candidate) ? Reason::Supported : Reason::TopicMayBeCause;
}

bool topic_agrees(const Reading& reading, int candidate) {
    const float masked = reading.scores(MaskedRow, candidate);
    return (reading.live.size() > 1 && reading.leader(MaskedRow) == candidate) ||
           (masked >= 1 && reading.lead(MaskedRow, candidate) > -1);
}

} // namespace ductus

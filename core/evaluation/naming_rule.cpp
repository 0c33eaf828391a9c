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
    const auto shrink = float(std::pow(std::min(1.0, usual_scatter / losing_scatter(reading, candidate)), 2));
    float agreeing = 0;
    for (std::size_t row = FirstViewRow; row < reading.scores.rows(); ++row)
        agreeing += reading.leader(row) == candidate;
    return {shrink * reading.scores(OverallRow, candidate),
            shrink * reading.lead(OverallRow, candidate),
            shrink * reading.scores(MaskedRow, candidate),
            shrink * reading.lead(MaskedRow, candidate),
            agreeing,
            -reading.own_level[candidate],
            reading.scores(DistanceRow, candidate)};
}

bool fits_own_texts(const NamingRule& rule, const Reading& reading, int candidate) {
    return own_fit(reading, candidate) >= rule.least_own_fit &&
           reading.scores(DistanceRow, candidate) >= rule.least_nearness;
}

bool is_clearly_ahead(const NamingRule& rule, const Reading& reading, int candidate) {
    return reading.leader(OverallRow) == candidate && std::ranges::max(rule.probabilities(reading)) >= rule.closed_bar;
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

/// Each live candidate's score, split into its low, middling and high part: a row for each.
Matrix score_parts(const Reading& reading) {
    constexpr float middling = 2;
    constexpr float high = 4.5;
    Matrix parts(3, reading.live.size());
    for (std::size_t i = 0; i < reading.live.size(); ++i) {
        const float score = reading.scores(OverallRow, reading.live[i]);
        parts(0, i) = std::min(score, middling);
        parts(1, i) = std::clamp(score, middling, high) - middling;
        parts(2, i) = std::max(score, high) - high;
    }
    return parts;
}

std::array<double, 3> fit_slopes(const TrialList& present) {
    const std::vector<double> weights = trial_weights(present, count_groups(present));
    std::vector<SoftmaxExample> choices;
    for (std::size_t i = 0; i < present.size(); ++i) {
        const std::span<const int> live = present[i]->reading.live;
        choices.push_back({score_parts(present[i]->reading),
                           int(std::ranges::lower_bound(live, present[i]->writer) - live.begin()), weights[i]});
    }
    // Above 0, so that the probabilities keep the order of the scores.
    std::array<double, 3> slopes{};
    std::ranges::transform(fit_softmax(choices, slopes.size(), 3), slopes.begin(),
                           [](double slope) { return std::max(slope, 0.01); });
    return slopes;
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
    // A text that fails another test is not named whatever its odds, so it must not move the bar.
    const auto odds = [&](const Reading& reading) {
        const int leader = reading.leader(OverallRow);
        const bool passes = fits_own_texts(rule, reading, leader) && topic_agrees(reading, leader) &&
                            is_clearly_ahead(rule, reading, leader);
        return passes ? rule.open_odds(leader_signals(reading)) : -NamingRule::never;
    };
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
    rule.slopes = fit_slopes(present);
    if (count_groups(present) < least_trial_groups * (calibration_parts - 1) / calibration_parts)
        return rule;
    rule.usual_scatter = quantile_of(present, 0.5, [](const ReadTrial& trial) {
        return losing_scatter(trial.reading, trial.reading.leader(OverallRow));
    });
    std::vector<double> shares(trials.size());
    std::ranges::transform(trials, shares.begin(),
                           [](const ReadTrial* trial) { return trial->reading.unfamiliar_share; });
    rule.unfamiliar_limit = ductus::unfamiliar_limit(std::move(shares));
    rule.least_nearness = quantile_of(
        present, 0.05, [](const ReadTrial& trial) { return trial.reading.scores(DistanceRow, trial.writer); });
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
    const Matrix parts = score_parts(reading);
    std::vector<float> scores(parts.columns());
    for (std::size_t i = 0; i < scores.size(); ++i)
        for (std::size_t part = 0; part < slopes.size(); ++part)
            scores[i] += float(slopes[part]) * parts(part, i);
    return softmax(scores);
}

Reason NamingRule::judge(const Reading& reading, int candidate, bool closed) const {
    if (is_unfamiliar(reading))
        return Reason::UnlikeKnown;
    const bool ahead = is_clearly_ahead(*this, reading, candidate);
    if (!closed) {
        if (!fits_own_texts(*this, reading, candidate))
            return Reason::NoneFits;
        if (open_odds(naming_signals(reading, candidate, usual_scatter)) < open_bar) {
            if (open_odds(naming_signals(reading, candidate, never)) >= open_bar)
                return Reason::UnlikeKnown;
            // Two candidates are only "too close" if the first fits about as well as their own texts.
            return ahead || own_fit(reading, candidate) < -1 ? Reason::NoneFits : Reason::TooClose;
        }
    }
    if (!ahead)
        return Reason::TooClose;
    return topic_agrees(reading, candidate) ? Reason::Supported : Reason::TopicMayBeCause;
}

bool topic_agrees(const Reading& reading, int candidate) {
    return reading.live.size() > 1 ? reading.leader(MaskedRow) == candidate : reading.scores(MaskedRow, candidate) >= 1;
}

} // namespace ductus

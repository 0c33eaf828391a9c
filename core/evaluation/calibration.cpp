#include "core/evaluation/calibration.h"

#include "core/base/parallel.h"
#include "core/base/random.h"
#include "core/evaluation/ladder.h"
#include "core/evaluation/scorecard.h"

namespace ductus {
namespace {

/// With fewer writers, leaving one out changes the model too much for it to stand for an outsider.
constexpr int least_writers_for_outsiders = 5;
/// A rule that was this often wrong on trials that it never saw names nobody, however few its names were.
constexpr double intolerable_wrong_names = 0.25;
constexpr std::size_t different_author_comparisons = 4000;

class Calibrator {
public:
    Calibrator(const KnownWriting& known, const TrialPlan& plan) : known_(known), plan_(plan) {
        result_.longest_words = plan.longest_words;
        result_.reference_writers =
            known.reference_writers() >= least_reference_writers ? known.reference_writers() : 0;
        result_.rungs.resize(plan.rungs);
        result_.outsider_bests.resize(plan.rungs);
        validation_.lengths.resize(plan.rungs);
    }

    std::pair<Calibration, Validation> run(std::span<const Matrix> opinions, std::size_t view_count,
                                           const Progress& progress) {
        read_trials(opinions, view_count, progress.part(0, 0.4));
        // Longest first: that rung usually has the most trials.
        parallel_for(2 * result_.rungs.size(), progress.part(0.4, 0.95), [&](std::size_t task) {
            const int rung = plan_.rungs - 1 - int(task / 2);
            if (task % 2 == 0)
                calibrate_names(rung);
            else
                calibrate_claims(rung);
        });
        validation_.folds = plan_.folds;
        score_whole_texts(known_, trials_, verdicts_, validation_);
        validation_.coverage = coverage_of(known_, plan_, outsiders_simulated());
        validation_.not_covered = conditions_not_covered(validation_);
        validation_.lengths.erase(validation_.lengths.begin());
        return {std::move(result_), std::move(validation_)};
    }

private:
    bool outsiders_simulated() const { return known_.writers() >= least_writers_for_outsiders; }

    /// Rules are tested on writers whom they never saw, where there are candidates enough.
    int part_of(const Trial& trial) const {
        const bool by_writer = known_.set.candidates >= 2 * calibration_parts || trial.reference;
        return (by_writer ? trial.writer : trial.group) % calibration_parts;
    }

    TrialList trials_at(int rung) const {
        TrialList chosen;
        for (const ReadTrial& trial : trials_)
            if (trial.rung == rung)
                chosen.push_back(&trial);
        return chosen;
    }

    void read_trials(std::span<const Matrix> opinions, std::size_t view_count, const Progress& progress) {
        // Not the group's number itself: with five texts each, every writer's part would then be one fold.
        const auto scaling_part = [](const Trial& trial) { return (trial.group + trial.writer) % calibration_parts; };
        std::optional<Familiarity::ByGroup> familiarity;
        parallel_for(calibration_parts + 2, progress.part(0, 0.8), [&](std::size_t part) {
            if (part > calibration_parts) {
                result_.familiarity = familiarity.emplace(known_.set, progress).whole();
                return;
            }
            (part < calibration_parts ? blind_scalings_[part] : result_.scaling) =
                Scaling(plan_, opinions, known_.set.candidates, view_count,
                        [&](const Trial& trial) { return scaling_part(trial) != int(part); });
        });
        trials_.resize(plan_.trials.size());
        verdicts_.resize(trials_.size());
        parallel_for(trials_.size(), progress.part(0.8, 1), [&](std::size_t i) {
            const Trial& trial = plan_.trials[i];
            trials_[i] = {trial, blind_scalings_[scaling_part(trial)].read(opinions[i], plan_.live[trial.holdout])};
            trials_[i].reading.unfamiliar_share =
                familiarity->unfamiliar_share(plan_.holdouts[trial.holdout].probes[trial.probe], trial.group);
        });
    }

    Reason naming_standing(int index, const TrialList& trials, const LengthValidation& figures, bool closed) const {
        const NamingRule& rule = result_.rungs[index].naming;
        const int candidates = known_.set.candidates;
        if (index == 0)
            return Reason::TooShort;
        if (count_groups(trials_where(trials, &Trial::present)) < least_trial_groups)
            return Reason::TooLittleKnown;
        if (candidates == 1 && (closed || result_.reference_writers == 0))
            return Reason::TooFewWriters;
        if ((candidates > 1 && figures.accuracy.low <= 1.0 / candidates) || rule.closed_bar > 1)
            return Reason::NotValidated;
        if (!closed && known_.writers() < least_writers_to_name)
            return Reason::TooFewWriters;
        // A rule that gave no name on the trials that it never saw has not been tested.
        if (!closed && (figures.named == 0 || figures.wrongly_named > intolerable_wrong_names))
            return Reason::NotValidated;
        return !closed && (plan_.closed_only || rule.open_bar == NamingRule::never) ? Reason::NotValidated
                                                                                    : Reason::Supported;
    }

    void calibrate_names(int index) {
        const TrialList trials = trials_at(index);
        for (int part = 0; part < calibration_parts; ++part) {
            const NamingRule blind =
                NamingRule::fit(trials_where(trials, [&](const Trial& trial) { return part_of(trial) != part; }),
                                outsiders_simulated());
            for (const ReadTrial* trial :
                 trials_where(trials, [&](const Trial& other) { return part_of(other) == part; })) {
                const int leader = trial->reading.leader(OverallRow);
                verdicts_[trial - trials_.data()] = {leader, std::ranges::max(blind.probabilities(trial->reading)),
                                                     blind.judge(trial->reading, leader, false) == Reason::Supported};
            }
        }
        Rung& rung = result_.rungs[index];
        rung.naming = NamingRule::fit(trials, outsiders_simulated());
        LengthValidation& figures = validation_.lengths[index];
        figures.words = rung_words[index];
        score_length(
            trials, [&](const ReadTrial* trial) { return verdicts_[trial - trials_.data()]; }, figures);

        rung.closed_names = naming_standing(index, trials, figures, true);
        rung.open_names = naming_standing(index, trials, figures, false);
        figures.gives_names = rung.open_names == Reason::Supported;
        if (!figures.gives_names) {
            figures.named = figures.wrongly_named = 0;
            if (figures.outsiders_named)
                figures.outsiders_named = 0;
            for (const ReadTrial* trial : trials)
                verdicts_[trial - trials_.data()].named = false;
        }

        std::vector<float>& bests = result_.outsider_bests[index];
        for (const ReadTrial* trial : trials)
            if (!trial->present && outsiders_simulated())
                bests.push_back(trial->reading.scores(OverallRow, trial->reading.leader(OverallRow)));
        std::ranges::sort(bests);
    }

    void calibrate_claims(int index) {
        const TrialList trials = trials_at(index);
        // The different-author texts are by whoever the alternative proposition names.
        const TrialList others = trials_where(trials, [&](const Trial& trial) {
            return result_.reference_writers > 0 ? trial.reference : trial.present;
        });
        std::vector<Comparison> comparisons;
        const auto add = [&](const ReadTrial& trial, int candidate) {
            Comparison& comparison = comparisons.emplace_back(result_.compare_with(trial.reading, candidate));
            comparison.same_author = candidate == trial.writer;
            comparison.writer = trial.writer;
            comparison.group = trial.group;
            comparison.part = part_of(trial);
        };
        for (const ReadTrial* trial : trials_where(trials, &Trial::present))
            add(*trial, trial->writer);
        Random random(known_.set.seed, index);
        for (const ReadTrial* trial : others) {
            std::vector<int> claimed(trial->reading.live.begin(), trial->reading.live.end());
            std::erase(claimed, trial->writer);
            random.shuffle(claimed);
            claimed.resize(std::min(claimed.size(), 1 + different_author_comparisons / others.size()));
            for (const int candidate : claimed)
                add(*trial, candidate);
        }
        Rung& rung = result_.rungs[index];
        rung.ratios = calibrate_ratios(comparisons, known_.set.seed, validation_.lengths[index]);
        const TrialSummary& counts = rung.ratios.trials;
        rung.gives_ratios = index == 0 ? Reason::TooShort
                            : std::min(counts.same_groups, counts.different_groups) < least_trial_groups
                                ? Reason::TooLittleKnown
                            : rung.ratios.is_supported() ? Reason::Supported
                                                         : Reason::NotValidated;
    }

    const KnownWriting& known_;
    const TrialPlan& plan_;
    std::array<Scaling, calibration_parts> blind_scalings_;
    std::vector<ReadTrial> trials_;
    std::vector<Verdict> verdicts_;
    Calibration result_;
    Validation validation_;
};

} // namespace

Comparison Calibration::compare_with(const Reading& reading, int candidate) const {
    const auto score = [&](std::size_t row) { return reading.scores(row, candidate); };
    // Against a population, no one rival is the alternative: a look-alike among the candidates must not clear anybody.
    const auto lead = [&](std::size_t row) {
        return reference_writers > 0 ? reading.lead_over_most(row, candidate) : reading.lead(row, candidate);
    };
    return {{score(OverallRow), lead(OverallRow), score(MaskedRow), score(SecondRow), lead(SecondRow),
             -reading.own_level[candidate], score(DistanceRow)},
            {score(MaskedRow), lead(MaskedRow)}};
}

std::pair<Calibration, Validation> calibrate(const KnownWriting& known, const TrialPlan& plan,
                                             std::span<const Matrix> opinions, std::size_t view_count,
                                             const Progress& progress) {
    return Calibrator(known, plan).run(opinions, view_count, progress);
}

Archive Calibration::save() const {
    Archive archive;
    archive.put_archive("scaling", scaling.save());
    archive.put_archive("familiarity", familiarity.save());
    archive.put("rungs", rungs);
    for (std::size_t rung = 0; rung < rungs.size(); ++rung)
        archive.put(QString("outsiders%1").arg(rung), outsider_bests[rung]);
    archive.put_value("longest_words", longest_words);
    archive.put_value("reference_writers", reference_writers);
    return archive;
}

Calibration Calibration::load(const Archive& archive, int candidates, std::size_t view_count) {
    Calibration loaded{Scaling(archive.archive("scaling"), candidates, view_count),
                       Familiarity(archive.archive("familiarity")),
                       archive.get<Rung>("rungs"),
                       {},
                       archive.value<int>("longest_words"),
                       archive.value<int>("reference_writers")};
    Archive::require(!loaded.rungs.empty() && loaded.rungs.size() <= rung_words.size() &&
                         loaded.longest_words >= rung_words[0],
                     "rungs");
    for (const Rung& rung : loaded.rungs) {
        for (const Reason reason : {rung.open_names, rung.closed_names, rung.gives_ratios})
            Archive::require(reason >= Reason::Supported && reason <= Reason::NotValidated, "rungs");
        loaded.outsider_bests.push_back(archive.get<float>(QString("outsiders%1").arg(loaded.outsider_bests.size())));
    }
    return loaded;
}

} // namespace ductus

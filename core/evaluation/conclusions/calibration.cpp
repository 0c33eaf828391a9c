#include "core/evaluation/conclusions/calibration.h"

#include "core/base/parallel.h"
#include "core/base/random.h"
#include "core/evaluation/conclusions/fitting.h"
#include "core/evaluation/ratio_figures.h"
#include "core/evaluation/scorecard.h"

namespace ductus {
namespace {

constexpr std::size_t different_author_claims = 4000;

/// Everything is learnt once from all trials, and once without each part, which is then judged by what never saw it.
class Calibrator {
public:
    Calibrator(const TrialSetting& setting, Calibration& result)
        : setting_(setting), known_(setting.known), plan_(setting.plan), result_(result) {}

    void run(std::span<const Matrix> opinions, std::span<const ViewInfo> views, const Progress& progress) {
        read_trials(opinions, views, progress.part(0, 0.4));
        TrialList all(trials_.size());
        std::ranges::transform(trials_, all.begin(), [](const ReadTrial& trial) { return &trial; });
        parallel_for(calibration_parts + 1, progress.part(0.4, 0.8), [&](std::size_t part) {
            (part < calibration_parts ? blind_rules_[part] : result_.rules.lengths) = fit_length_rules(
                setting_, trials_where(all, [&](const Trial& trial) { return part_of(trial) != int(part); }));
        });
        // With a fifth less of few texts, a blind rule may fall short where the real one does not.
        for (std::vector<LengthRule>& rules : blind_rules_)
            for (int rung = 0; rung < plan_.rungs; ++rung)
                rules[rung].standing = result_.rules.lengths[rung].standing;

        Validation& validation = result_.validation;
        validation.lengths.resize(plan_.rungs);
        verdicts_.resize(trials_.size());
        parallel_for(plan_.rungs, progress.part(0.8, 1), [&](std::size_t task) {
            // Longest first: that rung usually has the most trials.
            const int rung = plan_.rungs - 1 - int(task);
            validate_length(rung, trials_where(all, [&](const Trial& trial) {
                                return trial.rung == rung && (trial.present || setting_.is_stranger(trial));
                            }));
        });
        validation.folds = plan_.folds;
        score_whole_texts(known_, trials_, verdicts_, validation);
    }

private:
    /// Rules are tested on strangers whom they never saw, and on candidates too where there are enough.
    int part_of(const Trial& trial) const {
        const bool by_writer = known_.set.candidates >= 2 * calibration_parts || !trial.present;
        return (by_writer && !setting_.is_control(trial) ? trial.writer : trial.group) % calibration_parts;
    }

    void read_trials(std::span<const Matrix> opinions, std::span<const ViewInfo> views, const Progress& progress) {
        // Not the group's number itself: with five texts each, every writer's part would then be one fold.
        const auto scaling_part = [](const Trial& trial) { return (trial.group + trial.writer) % calibration_parts; };
        std::array<Scaling, calibration_parts> blind;
        parallel_for(calibration_parts + 1, progress.part(0, 0.8), [&](std::size_t part) {
            (part < calibration_parts ? blind[part] : result_.scaling) =
                Scaling(plan_, opinions, setting_.population.weights, views, [&](const Trial& trial) {
                    return scaling_part(trial) != int(part) && !setting_.is_control(trial);
                });
        });
        trials_.resize(plan_.trials.size());
        parallel_for(trials_.size(), progress.part(0.8, 1), [&](std::size_t i) {
            const Trial& trial = plan_.trials[i];
            trials_[i] = {trial, blind[scaling_part(trial)].read(opinions[i], plan_.live[trial.holdout])};
        });
    }

    /// The positions of the candidates for whom the trial's text is claimed: its writer, and at most `most_false` of
    /// those whose peer the writer is.
    std::vector<std::size_t> claims_on(const ReadTrial& trial, std::size_t most_false, Random& random) const {
        std::vector<std::size_t> claims;
        const std::span<const int> live = trial.reading.live;
        if (!setting_.is_held_out(trial) || !setting_.population.counts[trial.writer])
            return claims;
        for (std::size_t position = 0; position < live.size(); ++position)
            if (setting_.population.weights(live[position], trial.writer) > 0)
                claims.push_back(position);
        random.shuffle(claims);
        claims.resize(std::min(claims.size(), most_false));
        if (trial.present)
            claims.push_back(trial.reading.position_of(trial.writer));
        return claims;
    }

    void validate_length(int rung, const TrialList& trials) {
        std::vector<RatioTrial> ratios;
        Random random(known_.set.seed, rung);
        for (const ReadTrial* trial : trials) {
            const LengthRule& blind = blind_rules_[part_of(*trial)][rung];
            const Evidence evidence = blind.evidence.weigh(trial->reading);
            const Reason naming = blind.judge(evidence, evidence.leader, false);
            const double probability = evidence.probabilities(blind.standing == Reason::Supported)[evidence.leader];
            verdicts_[trial - trials_.data()] = {evidence.live[evidence.leader], probability,
                                                 naming == Reason::Supported && !plan_.closed_only};
            for (const std::size_t claim : claims_on(*trial, 1 + different_author_claims / trials.size(), random))
                ratios.push_back({evidence.live[claim] == trial->writer, trial->writer, trial->group,
                                  evidence.log_ratios[claim],
                                  blind.ratio(evidence, claim, evidence.leader, naming).log10_lr});
        }
        LengthRule& rule = result_.rules.lengths[rung];
        LengthValidation& figures = result_.validation.lengths[rung];
        figures.words = rung_words[rung];
        measure_ratios(ratios, known_.set.seed, figures);
        rule.trials = figures.ratios;
        // Ratios that did worse than silence on the case's own texts must not be put before a court.
        if (rule.standing == Reason::Supported && rule.trials.cllr > 1) {
            rule.standing = Reason::NotValidated;
            for (const ReadTrial* trial : trials)
                verdicts_[trial - trials_.data()].named = false;
        }
        score_length(
            trials, [&](const ReadTrial* trial) { return verdicts_[trial - trials_.data()]; }, figures);

        const float most_peers = std::ranges::max(rule.peers);
        const bool supported = rule.standing == Reason::Supported;
        figures.gives_names = supported && most_peers > 0 && !plan_.closed_only;
        figures.gives_ratios = supported && (most_peers > 0 || known_.set.candidates > 1);
        figures.ratios.upper_bound = figures.gives_ratios ? ratio_bound(most_peers) : 0;
        figures.ratios.lower_bound = -figures.ratios.upper_bound;
    }

    const TrialSetting& setting_;
    const KnownWriting& known_;
    const TrialPlan& plan_;
    Calibration& result_;
    std::array<std::vector<LengthRule>, calibration_parts> blind_rules_;
    std::vector<ReadTrial> trials_;
    std::vector<Verdict> verdicts_;
};

} // namespace

Calibration calibrate(const KnownWriting& known, const TrialPlan& plan, std::span<const Matrix> opinions,
                      std::span<const ViewInfo> views, const Progress& progress) {
    KindSpace kinds(*known.controls);
    const Population population = find_population(known, kinds, progress.part(0, 0.1));
    Calibration result{.rules = {.reference = population.reference, .closed_only = plan.closed_only}};
    result.validation.coverage = {.longest_words = plan.longest_words,
                                  .writers = population.writers,
                                  .reference_writers = population.writers - known.set.candidates,
                                  .has_unnamed_references = known.has_unnamed_references,
                                  .outsiders_skipped = plan.closed_only,
                                  .outsiders_simulated = population.writers >= least_writers_to_leave_one_out,
                                  .genres = known.genres,
                                  .rules = rules_version,
                                  .reference = population.reference,
                                  .controls = int(known.set.texts.size()) - known.case_texts(),
                                  .kinds_unchecked = kinds.genres() == 0};
    for (int candidate = 0; candidate < known.set.candidates; ++candidate)
        result.validation.coverage->candidates_without_peers += int(population.peers[candidate] == 0);
    result.rules.checks = TextChecks(known, plan, std::move(kinds), population, progress.part(0.1, 0.3));
    const TrialSetting setting{known, plan, population};
    Calibrator(setting, result).run(opinions, views, progress.part(0.3, 1));
    result.validation.not_covered = conditions_not_covered(result.validation);
    return result;
}

Archive Rules::save() const {
    Archive archive;
    archive.put_archive("checks", checks.save());
    archive.put_value("rungs", int(lengths.size()));
    for (std::size_t rung = 0; rung < lengths.size(); ++rung)
        archive.put_archive(QString("rung%1").arg(rung), lengths[rung].save());
    archive.put_value("reference", int(reference));
    archive.put_value("closed_only", int(closed_only));
    return archive;
}

Rules Rules::load(const Archive& archive, std::size_t candidates) {
    const int rungs = archive.value<int>("rungs");
    const int reference = archive.value<int>("reference");
    Archive::require(rungs > 0 && rungs <= std::ssize(rung_words) && reference >= 0 &&
                         reference <= int(ReferenceUse::OtherKind),
                     "rules");
    Rules rules{TextChecks(archive.archive("checks"), candidates, rungs),
                {},
                ReferenceUse(reference),
                archive.value<int>("closed_only") != 0};
    for (int rung = 0; rung < rungs; ++rung)
        rules.lengths.push_back(LengthRule::load(archive.archive(QString("rung%1").arg(rung)), candidates));
    return rules;
}

} // namespace ductus

#include "core/evaluation/case_model.h"

#include "core/base/parallel.h"
#include "core/evaluation/calibration.h"
#include "core/evaluation/ladder.h"
#include "core/text/tokens.h"

namespace ductus {

struct CaseModel::Parts {
    int rules = rules_version;
    QStringList candidates;
    Layout layout = Layout::Ignored;
    QString scale;
    /// Each writer's stated genres, joined by line feeds; candidates first.
    QStringList genres;
    Panel panel;
    Calibration calibration;

    std::vector<int> everyone;
    std::shared_ptr<const Model> scorer;

    /// A document as the model reads it.
    struct Examined {
        int words = 0;
        int rung = 0;
        Reading whole;
        /// What conclusions rest on: for a text longer than any that was validated, the mean of its passages.
        Reading validated;
    };

    void complete() {
        everyone.resize(candidates.size());
        std::iota(everyone.begin(), everyone.end(), 0);
        scorer = calibration.scaling.scaled(panel.main());
    }

    std::vector<Examined> examine(std::span<const Document> documents, bool with_second,
                                  const Progress& progress) const;
    Reading read_in_passages(const QString& text, int words, bool with_second, const Progress& progress) const;
    bool covers_genre(const QString& genre, int candidate) const;
    Reason standing(const Examined& text, Reason Rung::*kind, const QString& genre, int candidate) const;
    std::optional<double> outsider_match_rate(const Examined& text, int candidate) const;
};

Reading CaseModel::Parts::read_in_passages(const QString& text, int words, bool with_second,
                                           const Progress& progress) const {
    const int count = (words + calibration.longest_words - 1) / calibration.longest_words;
    const std::vector<Matrix> opinions =
        panel.opinions(cut_passages(text, words / count, count), with_second, progress);
    Matrix mean(FirstViewRow + panel.view_count(), candidates.size());
    for (const Matrix& opinion : opinions)
        for (std::size_t i = 0; i < mean.values().size(); ++i)
            mean.values()[i] += opinion.values()[i] / float(opinions.size());
    return calibration.scaling.read(std::move(mean), everyone);
}

std::vector<CaseModel::Parts::Examined> CaseModel::Parts::examine(std::span<const Document> documents, bool with_second,
                                                                  const Progress& progress) const {
    std::vector<QString> texts(documents.size());
    parallel_for(texts.size(), progress.part(0, 0.05),
                 [&](std::size_t i) { texts[i] = analysed_text(documents[i], layout); });
    std::vector<Matrix> opinions = panel.opinions(texts, with_second, progress.part(0.05, 0.85));
    std::vector<Examined> examined(texts.size());
    parallel_for(texts.size(), progress.part(0.85, 1), [&](std::size_t i) {
        Examined& text = examined[i];
        text.words = count_words(texts[i]);
        text.rung = rung_of(text.words, int(calibration.rungs.size()));
        text.whole = calibration.scaling.read(std::move(opinions[i]), everyone);
        text.validated = text.words > calibration.longest_words
                             ? read_in_passages(texts[i], text.words, with_second, progress.silent())
                             : text.whole;
        text.validated.unfamiliar_share = calibration.familiarity.unfamiliar_share(texts[i]);
    });
    return examined;
}

/// The candidate, and at least half of the other writers, must have written in the genre, as far as they state any.
bool CaseModel::Parts::covers_genre(const QString& genre, int candidate) const {
    if (genre.isEmpty())
        return true;
    const auto has_it = [&](const QString& stated) { return stated.split(u'\n').contains(genre.toCaseFolded()); };
    const auto own = int(!genres[candidate].isEmpty());
    return (own == 0 || has_it(genres[candidate])) &&
           2 * (std::ranges::count_if(genres, has_it) - own) >= genres.size() - genres.count(QString()) - own;
}

/// Whether validation supports this `kind` of conclusion for such a text at all.
Reason CaseModel::Parts::standing(const Examined& text, Reason Rung::*kind, const QString& genre, int candidate) const {
    if (rules < rules_version)
        return Reason::EarlierRules;
    const std::span<const Rung> rungs = calibration.rungs;
    const Reason reason = rungs[text.rung].*kind;
    if (reason == Reason::Supported)
        return covers_genre(genre, candidate) ? reason : Reason::UncoveredGenre;
    if (std::ranges::any_of(rungs.subspan(text.rung),
                            [&](const Rung& longer) { return longer.*kind == Reason::Supported; }))
        return Reason::TooShort;
    // The known texts are the short ones.
    return reason == Reason::TooShort && text.words >= rung_words[1] ? Reason::TooLittleKnown : reason;
}

std::optional<double> CaseModel::Parts::outsider_match_rate(const Examined& text, int candidate) const {
    const std::vector<float>& bests = calibration.outsider_bests[text.rung];
    if (bests.empty() || text.rung == 0)
        return std::nullopt;
    const auto as_high = bests.end() - std::ranges::lower_bound(bests, text.validated.scores(OverallRow, candidate));
    return double(as_high + 1) / double(bests.size() + 1);
}

std::vector<SettingInfo> training_settings(const Method& method) {
    std::vector<SettingInfo> settings = method.info().settings;
    if (method.info().costly)
        settings.push_back(choice_setting(
            "outsiders", Tr::tr("Trials with outsiders"),
            Tr::tr("Skipping them spares trainings, but then nobody is named unless the set is taken as closed."),
            {"tried", "skipped"}));
    settings.push_back(
        choice_setting("scale", Tr::tr("Verbal scale"),
                       Tr::tr("The words for likelihood ratios. \"cautious\" asks ten times the ratio for each."),
                       {"standard", "cautious"}));
    return settings;
}

std::pair<CaseModel, Validation> CaseModel::train(const Method& method, const Settings& settings, std::uint64_t seed,
                                                  std::span<const Document> documents, const Progress& progress,
                                                  const TrainingWatch& watch) {
    const Settings resolved = resolve_settings(training_settings(method), settings);
    auto parts = std::make_shared<Parts>();
    parts->layout = resolved["layout"] == "kept" ? Layout::Kept : Layout::Ignored;
    parts->scale = resolved["scale"];
    KnownWriting known =
        gather_known_writing(documents, parts->layout, progress.part(0, 0.03, Tr::tr("Reading the texts")));
    known.set.seed = seed;
    known.set.settings = resolved;
    known.set.watch = watch;
    parts->candidates = known.candidates;
    for (const QStringList& own : known.genres)
        parts->genres.append(own.join(u'\n'));

    const TrialPlan plan = plan_trials(known, method.info().costly, progress.part(0.03, 0.05));
    std::vector<Matrix> opinions;
    std::tie(parts->panel, opinions) = Panel::train(method, known, plan, progress.part(0.05, 0.9));
    Validation validation;
    std::tie(parts->calibration, validation) =
        calibrate(known, plan, opinions, parts->panel.view_count(), progress.part(0.9, 1, Tr::tr("Validating")));
    parts->complete();
    return {CaseModel(std::move(parts)), std::move(validation)};
}

Archive CaseModel::save() const {
    Archive archive;
    archive.put_value("rules", parts_->rules);
    archive.put_strings("candidates", parts_->candidates);
    archive.put_value("layout", parts_->layout);
    archive.put_strings("scale", {parts_->scale});
    archive.put_strings("genres", parts_->genres);
    archive.put_archive("panel", parts_->panel.save());
    archive.put_archive("calibration", parts_->calibration.save());
    return archive;
}

CaseModel CaseModel::load(const Archive& archive) {
    auto parts = std::make_shared<Parts>();
    parts->rules = archive.entries.contains("rules") ? archive.value<int>("rules") : first_rules_version;
    parts->candidates = archive.strings("candidates");
    parts->layout = archive.value<Layout>("layout");
    parts->scale = archive.strings("scale").value(0);
    parts->genres = archive.strings("genres");
    const int candidates = int(parts->candidates.size());
    Archive::require(candidates > 0 && parts->genres.size() >= candidates, "candidates");
    parts->panel = Panel::load(archive.archive("panel"), candidates);
    parts->calibration = Calibration::load(archive.archive("calibration"), candidates, parts->panel.view_count());
    parts->complete();
    return CaseModel(std::move(parts));
}

int CaseModel::rules() const {
    return parts_->rules;
}
const QStringList& CaseModel::candidates() const {
    return parts_->candidates;
}
Layout CaseModel::layout() const {
    return parts_->layout;
}
const Model& CaseModel::scorer() const {
    return *parts_->scorer;
}

int CaseModel::candidate_index(const QString& author) const {
    const QStringList& names = parts_->candidates;
    const auto index = int(names.indexOf(author));
    if (index < 0)
        throw Error(Tr::tr("\"%1\" is no candidate of this model. The candidates are: %2.")
                        .arg(author, names.mid(0, 20).join(", ") + (names.size() > 20 ? ", …" : "")));
    return index;
}

std::vector<Attribution> CaseModel::attribute(std::span<const Document> documents, bool closed,
                                              const Progress& progress) const {
    const Parts& parts = *parts_;
    const std::vector<Parts::Examined> examined = parts.examine(documents, false, progress);
    const QStringList notes = parts.panel.notes();
    std::vector<Attribution> results(documents.size());
    parallel_for(results.size(), progress.silent(), [&](std::size_t i) {
        const Parts::Examined& text = examined[i];
        const NamingRule& rule = parts.calibration.rungs[text.rung].naming;
        const int leader = text.whole.leader(OverallRow);
        Attribution& result = results[i];
        result = {
            .document = documents[i].id, .words = text.words, .closed = closed, .notes = notes, .rules = rules_version};
        const std::vector<double> probabilities = rule.probabilities(text.whole);
        for (const int candidate : parts.everyone)
            result.ranking.push_back(
                {parts.candidates[candidate], probabilities[candidate], text.whole.scores(OverallRow, candidate)});
        std::ranges::stable_sort(result.ranking, std::greater(), &RankedCandidate::score);

        result.reason =
            parts.standing(text, closed ? &Rung::closed_names : &Rung::open_names, documents[i].genre, leader);
        if (result.reason == Reason::Supported)
            result.reason = rule.judge(text.validated, leader, closed);
        if (result.reason == Reason::Supported)
            result.decision = parts.candidates[leader];
        result.rung_words = text.rung > 0 ? rung_words[text.rung] : 0;
        result.topic = {true, topic_agrees(text.validated, leader), parts.candidates[text.validated.leader(MaskedRow)]};
        result.outsider_match_rate = parts.outsider_match_rate(text, leader);
        result.outsider_trials = int(parts.calibration.outsider_bests[text.rung].size());
    });
    return results;
}

std::vector<Verification> CaseModel::verify(std::span<const Document> documents, const Progress& progress) const {
    const Parts& parts = *parts_;
    std::vector<int> claimed(documents.size());
    std::ranges::transform(documents, claimed.begin(),
                           [&](const Document& document) { return candidate_index(document.claimed); });
    const std::vector<Parts::Examined> examined = parts.examine(documents, true, progress);
    std::vector<Verification> results;
    for (std::size_t i = 0; i < documents.size(); ++i) {
        const Parts::Examined& text = examined[i];
        const Rung& rung = parts.calibration.rungs[text.rung];
        const Comparison comparison = parts.calibration.compare_with(text.validated, claimed[i]);
        const RatioRule::Weighed weighed = rung.ratios.weigh(comparison.values, comparison.masked_values);
        Verification result{.document = documents[i].id,
                            .author = documents[i].claimed,
                            .words = text.words,
                            .rung_words = text.rung > 0 ? rung_words[text.rung] : 0,
                            // With nothing to calibrate on, the plain score still orders the claims.
                            .score = weighed.score != 0 ? weighed.score : text.validated.scores(OverallRow, claimed[i]),
                            .reason = parts.standing(text, &Rung::gives_ratios, documents[i].genre, claimed[i]),
                            .reference_writers = parts.calibration.reference_writers,
                            .trials = rung.ratios.trials,
                            .topic = {true, weighed.topic_agrees, parts.candidates[text.validated.leader(MaskedRow)]},
                            .scale = parts.scale,
                            .candidates = int(parts.candidates.size()),
                            .outsider_match_rate = parts.outsider_match_rate(text, claimed[i]),
                            .notes = parts.panel.notes(),
                            .held_down = weighed.held_down,
                            .rules = rules_version};
        if (result.reference_writers == 0) {
            result.rivals = parts.candidates;
            result.rivals.removeAt(claimed[i]);
        }
        if (result.reason == Reason::Supported && rung.naming.is_unfamiliar(text.validated))
            result.reason = Reason::UnlikeKnown;
        if (result.reason == Reason::Supported && !weighed.topic_agrees)
            result.reason = Reason::TopicMayBeCause;
        if (result.reason == Reason::Supported)
            result.log10_lr = weighed.log10_lr;
        results.push_back(std::move(result));
    }
    return results;
}

} // namespace ductus

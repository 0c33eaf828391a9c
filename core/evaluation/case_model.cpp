#include "core/evaluation/case_model.h"

#include "core/base/parallel.h"
#include "core/evaluation/conclusion_settings.h"
#include "core/evaluation/conclusions/calibration.h"
#include "core/evaluation/conclusions/judgement.h"
#include "core/methods/masked_method.h"

namespace ductus {
namespace {

void nudge_scores(std::span<float> scores, double amount) {
    if (amount == 0)
        return;
    std::vector<std::size_t> order(scores.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [&](std::size_t candidate) { return scores[candidate]; });
    for (const std::size_t candidate : order) {
        scores[candidate] += float(amount) * std::max(1.0F, std::abs(scores[candidate]));
        amount = -amount;
    }
}

Reading nudged_reading(Reading reading, const Nudge& nudge) {
    nudge_scores(reading.scores.row(OverallRow), nudge.overall);
    nudge_scores(reading.scores.row(MaskedRow), nudge.masked);
    return reading;
}

} // namespace

struct CaseModel::Parts {
    int version = rules_version;
    QStringList candidates;
    Layout layout = Layout::Ignored;
    QString scale;
    Panel panel;
    Scaling scaling;
    /// None in a model of earlier rules.
    std::optional<Rules> rules;

    std::vector<int> everyone;
    std::shared_ptr<const Model> scorer;

    void complete() {
        everyone.resize(candidates.size());
        std::iota(everyone.begin(), everyone.end(), 0);
        scorer = scaling.scaled(panel.main());
    }

    /// Calls `found(position, judgement)` for each document, from several threads.
    void judge(std::span<const Document> documents, const Nudge& nudge, const Progress& progress,
               const std::function<void(std::size_t, const Judgement&)>& found) const;
    Reading read_own_wording(const CheckedText& text, int longest_words, const Progress& progress) const;
};

/// A text that is longer than any that was validated is read as the mean of its passages.
Reading CaseModel::Parts::read_own_wording(const CheckedText& text, int longest_words, const Progress& progress) const {
    const int count = (text.own_words + longest_words - 1) / longest_words;
    const std::vector<Matrix> opinions = panel.opinions(
        count > 1 ? cut_passages(text.own_wording, text.own_words / count, count) : std::vector{text.own_wording},
        progress);
    Matrix mean(FirstViewRow + panel.views().size(), candidates.size());
    for (const Matrix& opinion : opinions)
        for (std::size_t i = 0; i < mean.values().size(); ++i)
            mean.values()[i] += opinion.values()[i] / float(opinions.size());
    return scaling.read(mean, everyone);
}

void CaseModel::Parts::judge(std::span<const Document> documents, const Nudge& nudge, const Progress& progress,
                             const std::function<void(std::size_t, const Judgement&)>& found) const {
    std::vector<QString> texts(documents.size());
    parallel_for(texts.size(), progress.part(0, 0.05),
                 [&](std::size_t i) { texts[i] = analysed_text(documents[i], layout); });
    const std::vector<Matrix> opinions = panel.opinions(texts, progress.part(0.05, 0.7));
    parallel_for(texts.size(), progress.part(0.7, 1), [&](std::size_t i) {
        const Reading whole = nudged_reading(scaling.read(opinions[i], everyone), nudge);
        if (!rules) {
            const int words = count_words(texts[i]);
            found(i, Judgement(candidates, nullptr, {words, Reason::EarlierRules, {}, words}, whole, whole));
            return;
        }
        const CheckedText checked = rules->checks.check(texts[i]);
        const int longest = longest_words_of(int(rules->lengths.size()));
        const bool read_again =
            checked.is_judged_on_own_wording() && (checked.own_words < checked.words || checked.words > longest);
        found(i, Judgement(candidates, &*rules, checked, whole,
                           read_again ? nudged_reading(read_own_wording(checked, longest, progress.silent()), nudge)
                                      : whole));
    });
}

QList<SettingInfo> training_settings(const Method& method) {
    QList<SettingInfo> settings = method.info().settings;
    if (method.info().costly)
        settings += OutsiderSettings{}.described();
    return settings + WordingSettings{}.described();
}

std::pair<CaseModel, Validation> CaseModel::train(const Method& method, const Settings& settings, std::uint64_t seed,
                                                  std::span<const Document> documents, const Progress& progress,
                                                  const TrainingWatch& watch) {
    const Settings resolved = resolve_settings(training_settings(method), settings);
    auto parts = std::make_shared<Parts>();
    parts->layout = CommonSettings{resolved}.layout;
    parts->scale = WordingSettings{resolved}.scale;
    KnownWriting known =
        gather_known_writing(documents, parts->layout, progress.part(0, 0.03, Tr::tr("Reading the texts")));
    add_controls(known);
    known.set.seed = seed;
    known.set.settings = resolved;
    known.set.watch = watch;
    parts->candidates = known.candidates;

    const TrialPlan plan = plan_trials(known, method.info().costly, progress.part(0.03, 0.05));
    std::vector<Matrix> opinions;
    std::tie(parts->panel, opinions) = Panel::train(method, known, plan, progress.part(0.05, 0.9));
    Calibration calibration =
        calibrate(known, plan, opinions, parts->panel.views(), progress.part(0.9, 1, Tr::tr("Validating")));
    parts->scaling = std::move(calibration.scaling);
    parts->rules = std::move(calibration.rules);
    parts->complete();
    return {CaseModel(std::move(parts)), std::move(calibration.validation)};
}

Archive CaseModel::save() const {
    Archive archive;
    archive.put_value("rules", parts_->version);
    archive.put_strings("candidates", parts_->candidates);
    archive.put_value("layout", parts_->layout);
    archive.put_strings("scale", {parts_->scale});
    archive.put_archive("panel", parts_->panel.save());
    archive.put_archive("calibration/scaling", parts_->scaling.save());
    if (parts_->rules)
        archive.put_archive("conclusions", parts_->rules->save());
    return archive;
}

CaseModel CaseModel::load(const Archive& archive) {
    auto parts = std::make_shared<Parts>();
    parts->version = archive.entries.contains("rules") ? archive.value<int>("rules") : first_rules_version;
    parts->candidates = archive.strings("candidates");
    parts->layout = archive.value<Layout>("layout");
    parts->scale = archive.strings("scale").value(0);
    const int candidates = int(parts->candidates.size());
    Archive::require(candidates > 0, "candidates");
    Archive::require(parts->version >= first_rules_version && parts->version <= rules_version, "rules");
    parts->panel = Panel::load(archive.archive("panel"), candidates);
    parts->scaling = Scaling(archive.archive("calibration/scaling"), candidates, parts->panel.views().size());
    if (parts->version == rules_version)
        parts->rules = Rules::load(archive.archive("conclusions"), candidates);
    parts->complete();
    return CaseModel(std::move(parts));
}

int CaseModel::rules() const {
    return parts_->version;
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
    const QStringList notes = parts_->panel.notes();
    std::vector<Attribution> results(documents.size());
    parts_->judge(documents, nudge_, progress, [&](std::size_t i, const Judgement& judgement) {
        results[i] = judgement.attribution(closed);
        results[i].document = documents[i].id;
        results[i].notes += notes;
    });
    return results;
}

std::vector<Verification> CaseModel::verify(std::span<const Document> documents, const Progress& progress) const {
    std::vector<int> claimed(documents.size());
    std::ranges::transform(documents, claimed.begin(),
                           [&](const Document& document) { return candidate_index(document.claimed); });
    const QStringList notes = parts_->panel.notes();
    std::vector<Verification> results(documents.size());
    parts_->judge(documents, nudge_, progress, [&](std::size_t i, const Judgement& judgement) {
        results[i] = judgement.verification(claimed[i]);
        results[i].document = documents[i].id;
        results[i].scale = parts_->scale;
        results[i].notes = notes;
    });
    return results;
}

CaseModel CaseModel::nudged(const Nudge& nudge) const {
    CaseModel moved = *this;
    moved.nudge_ = nudge;
    return moved;
}

} // namespace ductus

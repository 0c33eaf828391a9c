#include "core/evaluation/panel.h"

#include "core/methods/masked_method.h"
#include "core/methods/registry.h"

namespace ductus {
namespace {

/// A method that checks the chosen one, and fills one row of each opinion.
struct Companion {
    OpinionRow row;
    /// Empty: the chosen method itself, or the default one in place of a costly one.
    const char* method;
    const char* stage;
};

constexpr std::array companions{
    Companion{MaskedRow, "", QT_TRANSLATE_NOOP("ductus::Tr", "Training with topic words masked")},
    Companion{DistanceRow, "delta", QT_TRANSLATE_NOOP("ductus::Tr", "Measuring distances")},
    Companion{SecondRow, "impostors", QT_TRANSLATE_NOOP("ductus::Tr", "Training the second opinion")}};

const Method& method_of(const Companion& companion, const QString& chosen) {
    if (*companion.method)
        return find_method(companion.method);
    return find_method(find_method(chosen).info().costly ? "ensemble" : chosen);
}

/// None if the companion is not needed.
std::optional<Settings> settings_of(const Companion& companion, const MethodInfo& chosen, const KnownWriting& known) {
    constexpr auto mask = CommonSettings::mask_key, tagger = CommonSettings::tagger_key;
    Settings settings = known.set.settings;
    if (companion.row == MaskedRow) {
        if (std::ranges::any_of(chosen.views, &ViewInfo::masked) || CommonSettings{settings}.mask != MaskKind::None)
            return std::nullopt;
        settings[mask] = "distortion";
        return chosen.costly
                   ? resolve_settings(method_of(companion, chosen.name).info().settings, {{mask, settings[mask]}})
                   : settings;
    }
    // How far to trust a second method is learnt from the case, which takes many writers.
    if (std::min(known.set.candidates, known.reference_writers()) < least_reference_writers)
        return std::nullopt;
    if (companion.row == DistanceRow)
        settings = {{"distance", "burrows"}, {"words", "300"}};
    else if (chosen.name != companion.method)
        settings = {{mask, settings[mask]}, {tagger, settings[tagger]}};
    else
        return std::nullopt;
    return resolve_settings(find_method(companion.method).info().settings, settings);
}

/// The control texts are only scored, unless the method learns from them.
Fit fit_on_case(const Method& method, const TrainingSet& set, std::size_t case_texts,
                const std::vector<Holdout>& holdouts, const Progress& progress) {
    if (method.info().learns_from_controls || set.texts.size() == case_texts)
        return method.fit(set, holdouts, progress);
    TrainingSet own = set;
    own.texts.resize(case_texts);
    std::vector<Holdout> own_holdouts = holdouts;
    for (Holdout& holdout : own_holdouts)
        std::erase_if(holdout.left_out, [&](std::size_t text) { return text >= case_texts; });
    return method.fit(own, own_holdouts, progress);
}

std::vector<ViewInfo> views_of(const MethodInfo& method, const Model& model) {
    std::vector<ViewInfo> views = method.views;
    if (model.has_encoder_view())
        views.push_back({.name = Tr::tr("pretrained encoder"), .must_earn_weight = true});
    return views;
}

void add_scores(std::span<const float> scores, std::span<float> sums) {
    std::ranges::transform(scores, sums, sums.begin(), std::plus());
}

} // namespace

Matrix Panel::opinion(const Scores& main, std::size_t text) const {
    Matrix result(FirstViewRow + views_.size(), main.overall.columns());
    add_scores(main.overall.row(text), result.row(OverallRow));
    for (std::size_t view = 0; view < views_.size(); ++view) {
        add_scores(main.views[view].row(text), result.row(FirstViewRow + view));
        if (views_[view].masked)
            add_scores(main.views[view].row(text), result.row(MaskedRow));
    }
    // A method that was trained on masked text is its own topic check.
    if (std::ranges::none_of(views_, &ViewInfo::masked) && !companions_.contains(MaskedRow))
        add_scores(main.overall.row(text), result.row(MaskedRow));
    return result;
}

std::pair<Panel, std::vector<Matrix>> Panel::train(const Method& method, const KnownWriting& known,
                                                   const TrialPlan& plan, const Progress& progress) {
    const MethodInfo info = method.info();
    Panel panel;
    panel.method_ = info.name;
    std::vector<std::pair<Companion, Settings>> needed;
    for (const Companion& companion : companions) {
        if (const std::optional<Settings> settings = settings_of(companion, info, known)) {
            needed.emplace_back(companion, *settings);
            panel.companions_[companion.row] = nullptr;
        }
    }
    const int main_steps = info.costly ? 40 : 4;
    const double step = 1.0 / double(needed.size() + main_steps);
    double done = main_steps * step;
    const Fit main =
        fit_on_case(method, known.set, known.case_texts(), plan.holdouts, progress.part(0, done, Tr::tr("Training")));
    panel.main_ = main.model;
    panel.views_ = views_of(info, *panel.main_);
    std::vector<Matrix> opinions;
    opinions.reserve(plan.trials.size());
    for (const Trial& trial : plan.trials)
        opinions.push_back(panel.opinion(main.held_out[trial.holdout], trial.probe));

    TrainingSet set = known.set;
    for (const auto& [companion, settings] : needed) {
        set.settings = settings;
        const Fit fit = fit_on_case(method_of(companion, info.name), set, known.case_texts(), plan.holdouts,
                                    progress.part(done, done + step, Tr::tr(companion.stage)));
        done += step;
        panel.companions_[companion.row] = fit.model;
        for (std::size_t i = 0; i < opinions.size(); ++i)
            add_scores(fit.held_out[plan.trials[i].holdout].overall.row(plan.trials[i].probe),
                       opinions[i].row(companion.row));
    }
    return {panel, std::move(opinions)};
}

std::vector<Matrix> Panel::opinions(std::span<const QString> texts, const Progress& progress) const {
    const double step = 1.0 / double(companions_.size() + 2);
    double done = 2 * step;
    const Scores main = main_->score(texts, progress.part(0, done));
    std::vector<Matrix> result;
    result.reserve(texts.size());
    for (std::size_t text = 0; text < texts.size(); ++text)
        result.push_back(opinion(main, text));
    for (const auto& [row, model] : companions_) {
        const Matrix scores = model->score(texts, progress.part(done, done + step)).overall;
        done += step;
        for (std::size_t text = 0; text < texts.size(); ++text)
            add_scores(scores.row(text), result[text].row(row));
    }
    for (const Matrix& scores : result)
        Archive::require(std::ranges::all_of(scores.values(), [](float score) { return std::isfinite(score); }),
                         "main");
    return result;
}

QStringList Panel::notes() const {
    QStringList notes = main_->notes();
    if (companions_.contains(MaskedRow) && find_method(method_).info().costly)
        notes.append(Tr::tr("The check with topic words masked was made by the method \"ensemble\"."));
    return notes;
}

Archive Panel::save() const {
    Archive archive;
    archive.put_strings("method", {method_});
    archive.put_archive("main", main_->save());
    for (const auto& [row, model] : companions_)
        archive.put_archive(QString("companion%1").arg(row), model->save());
    return archive;
}

Panel Panel::load(const Archive& archive, int candidates) {
    Panel panel;
    panel.method_ = archive.strings("method").value(0);
    const Method& method = find_method(panel.method_);
    panel.main_ = method.load(archive.archive("main"), candidates);
    panel.views_ = views_of(method.info(), *panel.main_);
    for (const Companion& companion : companions)
        if (const Archive stored = archive.archive(QString("companion%1").arg(companion.row)); !stored.entries.empty())
            panel.companions_[companion.row] = method_of(companion, panel.method_).load(stored, candidates);
    return panel;
}

} // namespace ductus

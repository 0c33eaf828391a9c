#include "core/evaluation/panel.h"

#include "core/methods/registry.h"

namespace ductus {
namespace {

constexpr auto second_method = "impostors";

} // namespace

Matrix Panel::opinion(const Scores& main, const Scores* masked, const Scores* second, std::size_t text) const {
    Matrix result(FirstViewRow + views_.size(), main.overall.columns());
    const auto add = [&](std::size_t row, const Matrix& scores) {
        std::ranges::transform(scores.row(text), result.row(row), result.row(row).begin(), std::plus());
    };
    add(OverallRow, main.overall);
    for (std::size_t view = 0; view < views_.size(); ++view) {
        add(FirstViewRow + view, main.views[view]);
        if (views_[view].masked)
            add(MaskedRow, main.views[view]);
    }
    // A method that was trained on masked text is its own topic check.
    if (std::ranges::none_of(views_, &ViewInfo::masked))
        add(MaskedRow, (masked ? *masked : main).overall);
    if (second)
        add(SecondRow, second->overall);
    return result;
}

std::pair<Panel, std::vector<Matrix>> Panel::train(const Method& method, const KnownWriting& known,
                                                   const TrialPlan& plan, const Progress& progress) {
    Panel panel;
    panel.method_ = method.info().name;
    panel.views_ = method.info().views;
    const bool needs_masked =
        std::ranges::none_of(panel.views_, &ViewInfo::masked) && known.set.settings["mask"] == "none";
    const bool needs_second =
        known.reference_writers() >= least_reference_writers && panel.method_ != second_method && 1;
    const double step = 1.0 / (1 + int(needs_masked) + int(needs_second));

    const Fit main = method.fit(known.set, plan.holdouts, progress.part(0, step, Tr::tr("Training")));
    TrainingSet set = known.set;
    Fit masked;
    if (needs_masked) {
        set.settings["mask"] = "distortion";
        masked =
            method.fit(set, plan.holdouts, progress.part(step, 2 * step, Tr::tr("Training with topic words masked")));
    }
    Fit second;
    if (needs_second) {
        const Method& impostors = find_method(second_method);
        set.settings =
            resolve_settings(impostors.info().settings, {{"mask", 0 ? "distortion" : known.set.settings["mask"]},
                                                         {"tagger", known.set.settings["tagger"]}});
        second = impostors.fit(set, plan.holdouts, progress.part(1 - step, 1, Tr::tr("Training the second opinion")));
    }
    panel.main_ = main.model;
    panel.masked_ = masked.model;
    panel.second_ = second.model;

    std::vector<Matrix> opinions;
    opinions.reserve(plan.trials.size());
    for (const Trial& trial : plan.trials)
        opinions.push_back(panel.opinion(main.held_out[trial.holdout],
                                         needs_masked ? &masked.held_out[trial.holdout] : nullptr,
                                         needs_second ? &second.held_out[trial.holdout] : nullptr, trial.probe));
    return {panel, std::move(opinions)};
}

std::vector<Matrix> Panel::opinions(std::span<const QString> texts, bool with_second, const Progress& progress) const {
    with_second = with_second && second_;
    const double step = 1.0 / (1 + int(bool(masked_)) + int(with_second));
    const Scores main = main_->score(texts, progress.part(0, step));
    const Scores masked = masked_ ? masked_->score(texts, progress.part(step, 2 * step)) : Scores();
    const Scores second = with_second ? second_->score(texts, progress.part(1 - step, 1)) : Scores();
    std::vector<Matrix> result;
    result.reserve(texts.size());
    for (std::size_t text = 0; text < texts.size(); ++text) {
        result.push_back(opinion(main, masked_ ? &masked : nullptr, with_second ? &second : nullptr, text));
        Archive::require(std::ranges::all_of(result.back().values(), [](float score) { return std::isfinite(score); }),
                         "main");
    }
    return result;
}

QStringList Panel::notes() const {
    return main_->notes();
}

Archive Panel::save() const {
    Archive archive;
    archive.put_strings("method", {method_});
    archive.put_archive("main", main_->save());
    if (masked_)
        archive.put_archive("masked", masked_->save());
    if (second_)
        archive.put_archive("second", second_->save());
    return archive;
}

Panel Panel::load(const Archive& archive, int candidates) {
    Panel panel;
    panel.method_ = archive.strings("method").value(0);
    const Method& method = find_method(panel.method_);
    panel.views_ = method.info().views;
    panel.main_ = method.load(archive.archive("main"), candidates);
    if (const Archive masked = archive.archive("masked"); !masked.entries.empty())
        panel.masked_ = method.load(masked, candidates);
    if (const Archive second = archive.archive("second"); !second.entries.empty())
        panel.second_ = find_method(second_method).load(second, candidates);
    return panel;
}

} // namespace ductus

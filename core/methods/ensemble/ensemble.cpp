#include "core/methods/ensemble/ensemble.h"

#include "core/methods/ensemble/linear_model.h"
#include "core/methods/ensemble/solvers.h"

namespace ductus {
namespace {

constexpr std::size_t most_texts_for_exact_solver = 4000;
constexpr qsizetype least_units_of_a_large_case = 500'000;

/// Rare features are dropped until the weights fit in about 32 MB, but no case gets too few to tell writers apart.
std::size_t feature_limit(int candidates) {
    return std::clamp(32'000'000 / candidates, 100'000, 2'000'000);
}

qsizetype candidates_units(const TrainingSet& set) {
    qsizetype units = 0;
    for (const TrainingText& text : set.texts)
        units += set.is_reference(text) ? 0 : text.text.size();
    return units;
}

class Ensemble : public Method {
public:
    MethodInfo info() const override {
        MethodInfo info{
            "ensemble",
            Tr::tr("Ensemble of views"),
            Tr::tr("A linear model over character sequences, words, frames of common words and character shapes. "
                   "It is the most accurate method on most cases, and its SHAP values are exact."),
            Tr::tr("Ductus's own design, on ridge regression (Hoerl and Kennard 1970) and dual coordinate descent "
                   "(Hsieh and others 2008)."),
            {{"penalty", Tr::tr("Penalty"), Tr::tr("How strongly large weights are held back."),
              SettingInfo::Type::Real, "0.1", 0.01, 100},
             {"solver",
              Tr::tr("Solver"),
              Tr::tr("\"auto\" is exact up to %1 texts, and descends beyond.").arg(most_texts_for_exact_solver),
              SettingInfo::Type::Choice,
              "auto",
              0,
              0,
              {"auto", "descent"}}}};
        for (const View& view : views)
            info.views.push_back({Tr::tr(view.name), view.hides_topic()});
        info.learns_from_controls = true;
        return info;
    }

    std::shared_ptr<const Model> train(const TrainingSet& set, const Progress& progress) const override {
        return fit(set, {}, progress).model;
    }

    std::shared_ptr<const Model> load(const Archive& archive, int candidates) const override {
        return std::make_shared<LinearModel>(archive, candidates);
    }

    Fit fit(const TrainingSet& set, std::span<const Holdout> holdouts, const Progress& progress) const override {
        std::vector<QString> texts;
        texts.reserve(set.texts.size());
        for (const TrainingText& text : set.texts)
            texts.push_back(text.text);
        const bool exact = texts.size() <= most_texts_for_exact_solver && set.settings["solver"] == "auto";
        const double counted = exact ? 0.4 : 0.2;
        const bool small = exact && candidates_units(set) < least_units_of_a_large_case;
        const Recipe& recipe = small ? small_case_recipe : exact ? few_texts_recipe : many_texts_recipe;
        auto [space, vectors] =
            FeatureSpace::fit(texts, recipe, feature_limit(set.candidates), progress.part(0, counted));
        LinearProblem problem{set, std::make_shared<FeatureSpace>(std::move(space)), std::move(vectors),
                              set.settings["penalty"].toDouble(), small};
        const Progress solving = progress.part(counted, 1);
        return exact ? solve_exactly(std::move(problem), holdouts, solving)
                     : solve_by_descent(problem, holdouts, solving);
    }
};

} // namespace

float LinearProblem::penalty_of(std::size_t text) const {
    // Sampling noise falls with length. A text of 1,800 characters gets the plain penalty.
    const auto units = float(std::max<qsizetype>(set.texts[text].text.size(), 50));
    return float(penalty) * (by_length ? 0.5F + 900 / units : 1);
}

std::vector<float> LinearProblem::baseline_shares(std::span<const int> left_out) const {
    std::vector<float> shares(set.texts.size(), 1);
    for (const int text : left_out)
        shares[text] = 0;
    std::map<int, float> texts_by_writer;
    for (std::size_t text = 0; text < shares.size(); ++text)
        if (shares[text] > 0)
            ++texts_by_writer[set.texts[text].writer];
    for (std::size_t text = 0; text < shares.size(); ++text)
        if (shares[text] > 0)
            shares[text] = 1 / (texts_by_writer[set.texts[text].writer] * float(texts_by_writer.size()));
    return shares;
}

std::shared_ptr<const Method> ensemble_method() {
    return std::make_shared<Ensemble>();
}

} // namespace ductus

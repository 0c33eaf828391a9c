#include "core/methods/default/ensemble.h"

#include "core/methods/default/encoded_model.h"
#include "core/methods/default/encoder_view.h"
#include "core/methods/default/ensemble_constants.h"
#include "core/methods/default/linear_model.h"
#include "core/methods/default/solvers.h"
#include "core/methods/encoder/encoder_source.h"
#include "core/methods/masked_method.h"

namespace ductus {
namespace {

/// Rare features are dropped until the weights fit in about 32 MB, but no case gets too few to tell writers apart.
std::size_t feature_limit(int candidates) {
    return std::clamp(most_ensemble_weights / candidates, least_feature_limit, most_feature_limit);
}

qsizetype candidates_units(const TrainingSet& set) {
    qsizetype units = 0;
    for (const TrainingText& text : set.texts)
        units += set.is_reference(text) ? 0 : text.text.size();
    return units;
}

bool has_many_texts(const TrainingSet& set) {
    const qsizetype units = candidates_units(set);
    const auto known =
        std::ranges::count_if(set.texts, [&](const TrainingText& text) { return !set.is_reference(text); });
    return set.texts.size() > most_texts_for_exact_solver ||
           (units >= least_units_of_a_large_case && units <= most_units_of_short_texts * known &&
            known >= least_short_texts_each * set.candidates);
}

float median_units(const TrainingSet& set) {
    std::vector<qsizetype> units(set.texts.size());
    std::ranges::transform(set.texts, units.begin(), [](const TrainingText& text) { return text.text.size(); });
    std::ranges::sort(units);
    return float(std::max(units.empty() ? 0 : units[units.size() / 2], least_penalised_units));
}

/// Cuts each text at spaces into passages of about equal length. A vector's make-up depends on its text's length, which
/// would otherwise pass for a habit of whoever has the longest texts. Holdouts follow their texts' passages.
void cut_into_passages(TrainingSet& set, std::vector<Holdout>& holdouts) {
    qsizetype units = 0;
    for (const TrainingText& text : set.texts)
        units += text.text.size();
    const qsizetype passage_units = std::max(least_passage_units, units / most_training_passages);
    std::vector<TrainingText> passages;
    std::vector<int> firsts;
    for (const TrainingText& text : set.texts) {
        firsts.push_back(int(passages.size()));
        const qsizetype size = text.text.size();
        const qsizetype count = std::max<qsizetype>((size + passage_units / 2) / passage_units, 1);
        for (qsizetype part = 1, start = 0; start < size || part == 1; ++part) {
            const qsizetype space = text.text.indexOf(u' ', std::max(start, part * size / count));
            const qsizetype end = space < 0 ? size : space;
            passages.push_back({text.text.sliced(start, end - start), text.writer, text.group});
            start = end + 1;
        }
    }
    firsts.push_back(int(passages.size()));
    set.texts = std::move(passages);
    for (Holdout& holdout : holdouts)
        for (const int text : std::exchange(holdout.left_out, {}))
            for (int passage = firsts[text]; passage < firsts[text + 1]; ++passage)
                holdout.left_out.push_back(passage);
}

struct EnsembleSettings : DeclaredSettings {
    double penalty = real("penalty", Tr::tr("Penalty"), Tr::tr("How strongly large weights are held back."),
                          usual_ridge_penalty, 0.01, 100);
    bool always_descends = choice<bool>(
        "solver", Tr::tr("Solver"),
        Tr::tr("\"auto\" descends with many short texts, or with over %1 of any length. Otherwise it is exact.")
            .arg(most_texts_for_exact_solver),
        {{"auto", false}, {"descent", true}});
    QString encoder = path("encoder", Tr::tr("Encoder folder"),
                           Tr::tr("A pretrained encoder, such as RoBERTa, adds a view of the texts. It helps within a "
                                  "genre, and takes far longer. The case keeps a copy of what is used."),
                           Type::Folder);
    int layers = integer("layers", Tr::tr("Encoder layers"),
                         Tr::tr("How many of the encoder's layers to use, from the lowest; 0 for all. Higher layers "
                                "take more time and say more about the topic."),
                         usual_encoder_layers, 0, 48);
};

/// What every view learns from: the training texts, or in a small case their passages.
struct LearntTexts {
    enum class Case { Small, Larger, ManyTexts };

    LearntTexts(TrainingSet whole, std::span<const Holdout> of_whole)
        : set(std::move(whole)), holdouts(of_whole.begin(), of_whole.end()) {
        if (has_many_texts(set) || EnsembleSettings{set.settings}.always_descends)
            kind = Case::ManyTexts;
        else if (candidates_units(set) >= least_units_of_a_large_case)
            kind = Case::Larger;
        else
            cut_into_passages(set, holdouts);
    }

    TrainingSet set;
    std::vector<Holdout> holdouts;
    Case kind = Case::Small;
};

LinearProblem linear_problem(const TrainingSet& set, const Recipe& recipe, const Progress& progress) {
    auto [space, vectors] = FeatureSpace::fit(set.all_texts(), recipe, feature_limit(set.candidates), progress);
    return {set, std::make_shared<FeatureSpace>(std::move(space)), std::move(vectors),
            EnsembleSettings{set.settings}.penalty};
}

Fit fit_counts(const LearntTexts& texts, const Progress& progress) {
    if (texts.kind == LearntTexts::Case::ManyTexts) {
        LinearProblem problem = linear_problem(texts.set, many_texts_recipe, progress.part(0, 0.3));
        problem.by_length = true;
        problem.usual_units = median_units(texts.set);
        return solve_by_descent(problem, texts.holdouts, progress.part(0.3, 1));
    }
    const bool is_small = texts.kind == LearntTexts::Case::Small;
    LinearProblem problem =
        linear_problem(texts.set, is_small ? small_case_recipe : few_texts_recipe, progress.part(0, 0.4));
    problem.by_length = is_small;
    return solve_exactly(std::move(problem), texts.holdouts, progress.part(0.4, 1));
}

class Ensemble : public Method {
public:
    MethodInfo info() const override {
        MethodInfo info{
            "ensemble", Tr::tr("Ensemble of views"),
            Tr::tr("A linear model over character sequences, words, frames of common words and character shapes. "
                   "It is the most accurate method on most cases, and its SHAP values are exact."),
            Tr::tr("Ductus's own design, on ridge regression (Hoerl and Kennard 1970) and dual coordinate descent "
                   "(Hsieh and others 2008)."),
            EnsembleSettings{}.described()};
        for (const View& view : views)
            info.views.push_back({Tr::tr(view.name), view.hides_topic()});
        info.learns_from_controls = true;
        return info;
    }

    std::shared_ptr<const Model> train(const TrainingSet& set, const Progress& progress) const override {
        return fit(set, {}, progress).model;
    }

    std::shared_ptr<const Model> load(const Archive& archive, int candidates) const override {
        return with_stored_encoder(std::make_shared<LinearModel>(archive, candidates), archive, candidates);
    }

    Fit fit(const TrainingSet& set, std::span<const Holdout> holdouts, const Progress& progress) const override {
        const EnsembleSettings settings{set.settings};
        const LearntTexts texts(set, holdouts);
        if (settings.encoder.isEmpty())
            return fit_counts(texts, progress);
        if (CommonSettings{set.settings}.mask != MaskKind::None)
            throw Error(Tr::tr("An encoder cannot read masked text. Set \"mask\" to \"none\", or leave \"encoder\" "
                               "empty. Every finding is checked with topic words masked in either case."));
        if (set.texts.size() > most_encoded_texts)
            throw Error(Tr::tr("An encoder can be used with at most %1 known and reference texts, and this case has "
                               "%2. Leave \"encoder\" empty.")
                            .arg(most_encoded_texts)
                            .arg(set.texts.size()));
        auto encoder =
            open_rounded_encoder(settings.encoder, settings.layers, progress.part(0, 0.02), set.watch.encoder_copy);
        Fit fit = fit_counts(texts, progress.part(0.02, 0.05));
        add_encoder_view(fit, std::move(encoder), {.set = texts.set, .penalty = settings.penalty}, texts.holdouts,
                         progress.part(0.05, 1));
        return fit;
    }
};

} // namespace

float LinearProblem::penalty_of(std::size_t text) const {
    // Sampling noise falls with length.
    const auto units = float(std::max<qsizetype>(set.texts[text].text.size(), least_penalised_units));
    return float(penalty) * (by_length ? (1 + usual_units / units) / 2 : 1);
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

Matrix LinearProblem::shares_by_holdout(std::span<const Holdout> holdouts) const {
    Matrix shares(holdouts.size() + 1, set.texts.size());
    for (std::size_t h = 0; h < shares.rows(); ++h)
        std::ranges::copy(baseline_shares(h < holdouts.size() ? holdouts[h].left_out : std::span<const int>()),
                          shares.row(h).begin());
    return shares;
}

std::vector<QString> texts_for_encoder(TrainingSet set) {
    return LearntTexts(std::move(set), {}).set.all_texts();
}

std::shared_ptr<const Method> ensemble_method() {
    return std::make_shared<Ensemble>();
}

} // namespace ductus

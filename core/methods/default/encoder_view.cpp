#include "core/methods/default/encoder_view.h"

#include "core/base/parallel.h"
#include "core/methods/default/encoded_model.h"
#include "core/methods/default/ensemble_constants.h"
#include "core/methods/default/probe_rows.h"
#include "core/methods/encoder/activation_profiles.h"
#include "core/text/tokens.h"

namespace ductus {
namespace {

/// An encoder has a token of its own for nearly every common word of a language that it was trained on.
bool knows_language(const SubwordTokenizer& tokenizer, const TrainingSet& set, const Progress& progress) {
    QHash<QString, int> texts_with;
    for (const TrainingText& text : set.texts) {
        progress.check();
        if (set.is_reference(text))
            continue;
        QSet<QString> words;
        for (const Token& token : tokenise(text.text))
            if (token.kind == TokenKind::Word && !token.in(text.text).contains(u'\''))
                words.insert(token.in(text.text).toString().toLower());
        for (const QString& word : words)
            ++texts_with[word];
    }
    std::vector<std::pair<int, QString>> commonest;
    for (auto word = texts_with.cbegin(); word != texts_with.cend(); ++word)
        commonest.emplace_back(-word.value(), word.key());
    std::ranges::sort(commonest);
    commonest.resize(std::min(commonest.size(), words_that_show_a_language));
    const auto whole = std::ranges::count_if(commonest, [&](const auto& word) {
        const std::vector<int> tokens = tokenizer.tokens(u' ' + word.second);
        return tokens.size() == 1 && tokens.front() != tokenizer.rules().special.unknown;
    });
    return double(whole) >= least_share_of_whole_words * double(commonest.size());
}

/// The weights for each holdout, and last for all texts. Too many texts for one exact solution are dealt into parts,
/// whose weights are averaged.
std::vector<Matrix> solve_in_parts(const LinearProblem& problem, const Matrix& vectors,
                                   std::span<const Holdout> holdouts, const Progress& progress) {
    const auto size = int(problem.set.texts.size());
    const int parts = (size - 1) / int(most_texts_for_exact_solver) + 1;
    std::vector<Matrix> weights(holdouts.size() + 1, Matrix(vectors.columns(), padded(problem.set.candidates)));
    for (int part = 0; part < parts; ++part) {
        TrainingSet set{{}, problem.set.candidates};
        std::vector<int> rows;
        for (int text = part; text < size; text += parts) {
            set.texts.push_back(problem.set.texts[text]);
            rows.push_back(text);
        }
        std::vector<Holdout> own(holdouts.size());
        for (std::size_t h = 0; h < holdouts.size(); ++h)
            for (const int text : holdouts[h].left_out)
                if (text % parts == part)
                    own[h].left_out.push_back(text / parts);
        const Matrix chosen = select_rows(vectors, rows);
        const LowerTriangle products = inner_products(chosen);
        const std::vector<Matrix> duals = solve_duals({.set = set, .penalty = problem.penalty, .by_length = true},
                                                      {&products, 1}, own, progress.step(part, parts));
        for (std::size_t h = 0; h < duals.size(); ++h) {
            progress.check();
            const Matrix sums = multiply(transposed(duals[h]), chosen);
            for (std::size_t feature = 0; feature < sums.columns(); ++feature)
                for (std::size_t candidate = 0; candidate < sums.rows(); ++candidate)
                    weights[h](feature, candidate) += sums(candidate, feature) * encoder_view_share / float(parts);
        }
    }
    return weights;
}

} // namespace

void add_encoder_view(Fit& fit, std::shared_ptr<const TextEncoder> encoder, const LinearProblem& problem,
                      std::span<const Holdout> holdouts, const Progress& progress) {
    if (!knows_language(encoder->tokenizer(), problem.set, progress)) {
        fit.model = with_unused_encoder(fit.model, std::move(encoder));
        return;
    }
    const ProbeRows probes(problem.set, holdouts);
    std::vector<QString> texts = problem.set.all_texts();
    texts.insert(texts.end(), probes.others.begin(), probes.others.end());
    Matrix vectors = activation_profiles(*encoder, texts, progress.part(0, 0.95, Tr::tr("Encoding the texts")));
    const ProfileScale scale = ProfileScale::fit_and_apply(vectors, problem.set.texts.size(), progress.silent());
    std::vector<Matrix> weights =
        solve_in_parts(problem, vectors, holdouts, progress.part(0.95, 0.99, Tr::tr("Training")));

    const Matrix baselines = multiply(problem.shares_by_holdout(holdouts), vectors);
    const auto view_of = [&](std::size_t h) {
        return ProfileWeights(std::move(weights[h]), baselines.row(h), problem.set.candidates);
    };
    parallel_for(holdouts.size(), progress.part(0.99, 1), [&](std::size_t h) {
        const ProfileWeights view = view_of(h);
        Matrix scores(holdouts[h].probes.size(), problem.set.candidates);
        for (const auto [probe, row] : probes.of_training[h])
            view.score(vectors.row(row), scores.row(probe));
        for (const auto [probe, row] : probes.of_others[h])
            view.score(vectors.row(problem.set.texts.size() + row), scores.row(probe));
        append_view(fit.held_out[h], std::move(scores));
    });
    fit.model = with_encoder_view(fit.model, std::move(encoder), scale, view_of(holdouts.size()));
}

} // namespace ductus

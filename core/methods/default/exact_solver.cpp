#include "core/base/parallel.h"
#include "core/methods/default/kernel.h"
#include "core/methods/default/linear_model.h"
#include "core/methods/default/probe_rows.h"
#include "core/methods/default/solvers.h"
#include "core/statistics/linear_algebra.h"

namespace ductus {
namespace {

/// The duals of the same problem without the texts S, by the formula for the inverse of a block: α − G[:,S] G[S,S]⁻¹
/// α[S], for the `duals` α and the `inverse` G.
Matrix duals_without(const Matrix& inverse, const Matrix& duals, std::span<const int> left_out) {
    const Matrix rows = select_rows(inverse, left_out);
    Matrix block = select_columns(rows, left_out);
    invert_symmetric(block);
    Matrix result = multiply(transposed(rows), multiply(block, select_rows(duals, left_out)));
    std::ranges::transform(duals.values(), result.values(), result.values().begin(), std::minus());
    for (const int text : left_out)
        std::ranges::fill(result.row(text), 0);
    return result;
}

/// `baseline` holds the baseline's products, as a row of `products` holds a probe's.
void score_probes(std::span<const ProbeRow> probes, const Matrix& products, std::span<const float> baseline,
                  const Matrix& duals, std::size_t view, Scores& scores) {
    constexpr std::size_t together = 256;
    for (std::size_t first = 0; first < probes.size(); first += together) {
        Matrix rows(std::min(together, probes.size() - first), duals.rows());
        for (std::size_t i = 0; i < rows.rows(); ++i)
            std::ranges::transform(products.row(probes[first + i].row), baseline, rows.row(i).begin(), std::minus());
        const Matrix wide = multiply(rows, duals);
        for (std::size_t i = 0; i < wide.rows(); ++i) {
            const std::size_t probe = probes[first + i].probe;
            for (std::size_t candidate = 0; candidate < scores.overall.columns(); ++candidate)
                scores.overall(probe, candidate) += scores.views[view](probe, candidate) = wide(i, candidate);
        }
    }
}

/// The training texts come first, so that their products are gone before those of the other probes take room.
std::vector<Scores> score_holdouts(const LinearProblem& problem, const TrainingKernel& kernel,
                                   std::vector<LowerTriangle> products, std::span<const Holdout> holdouts,
                                   std::span<const Matrix> duals, const Progress& progress) {
    const ProbeRows probes(problem.set, holdouts);
    const Matrix shares = problem.shares_by_holdout(holdouts);
    std::vector<Scores> scores = zero_scores(holdouts, problem.set.candidates);
    std::array<Matrix, view_count> baselines;
    const auto score_view = [&](std::size_t view, const Matrix& table, std::span<const std::vector<ProbeRow>> rows) {
        parallel_for(holdouts.size(), progress.silent(), [&](std::size_t h) {
            score_probes(rows[h], table, baselines[view].row(h), duals[h], view, scores[h]);
        });
    };
    for (std::size_t view = 0; view < view_count; ++view) {
        const Matrix table = std::exchange(products[view], LowerTriangle()).unfolded();
        baselines[view] = multiply(shares, table);
        score_view(view, table, probes.of_training);
    }
    std::vector<TextVector> others = problem.space->vectorise(probes.others, progress.part(0.2, 0.3));
    for (std::size_t view = 0; view < view_count; ++view)
        score_view(view, kernel.products(view, others, progress.part(0.3, 1).step(view, view_count)), probes.of_others);
    return scores;
}

/// Of the centred vectors, by their `shares`.
std::vector<float> mean_vector(const FeatureSpace& space, std::span<const TextVector> texts,
                               std::span<const float> shares) {
    std::vector<float> mean(space.size());
    parallel_for(view_count, {}, [&](std::size_t view) {
        float centring = 0;
        for (std::size_t text = 0; text < texts.size(); ++text) {
            centring += shares[text] * texts[text].centring[view];
            for (const SparseEntry entry : texts[text].of(view))
                mean[entry.index] += shares[text] * entry.value;
        }
        for (std::uint32_t feature = space.first(view); feature < space.first(view + 1); ++feature)
            mean[feature] -= centring * space.centre(feature);
    });
    return mean;
}

} // namespace

std::vector<Matrix> solve_duals(const LinearProblem& problem, std::span<const LowerTriangle> products,
                                std::span<const Holdout> holdouts, const Progress& progress) {
    const std::size_t size = problem.set.texts.size();
    Matrix inverse(size, size);
    Matrix targets(size, padded(problem.set.candidates));
    parallel_for(size, progress.part(0, 0.1), [&](std::size_t row) {
        const std::span<float> cells = inverse.row(row).first(row + 1);
        // The constant stands for an intercept.
        std::ranges::fill(cells, 1);
        for (const LowerTriangle& view : products)
            std::ranges::transform(cells, view.row(row), cells.begin(), std::plus());
        cells.back() += problem.penalty_of(row);
        if (!problem.set.is_reference(problem.set.texts[row]))
            targets(row, problem.set.texts[row].writer) = 1;
    });
    invert_symmetric(inverse);
    std::vector<Matrix> duals(holdouts.size() + 1);
    duals.back() = multiply(inverse, targets);
    parallel_for(holdouts.size(), progress.part(0.8, 1),
                 [&](std::size_t h) { duals[h] = duals_without(inverse, duals.back(), holdouts[h].left_out); });
    return duals;
}

Fit solve_exactly(LinearProblem problem, std::span<const Holdout> holdouts, const Progress& progress) {
    const TrainingKernel kernel(*problem.space, std::move(problem.vectors), progress.part(0, 0.05));
    std::vector<LowerTriangle> products;
    products.reserve(view_count);
    for (std::size_t view = 0; view < view_count; ++view)
        products.push_back(kernel.products(view, progress.part(0.05, 0.45).step(view, view_count)));
    const std::vector<Matrix> duals = solve_duals(problem, products, holdouts, progress.part(0.45, 0.55));
    Fit fit;
    if (!holdouts.empty())
        fit.held_out = score_holdouts(problem, kernel, std::move(products), holdouts, duals, progress.part(0.55, 0.9));

    WeightTable weights(problem.space->size(), problem.set.candidates);
    kernel.combine(duals.back(), progress.part(0.9, 1),
                   [&](std::uint32_t feature, std::span<const float> row) { weights.set(feature, row); });
    fit.model = std::make_shared<LinearModel>(
        problem.space, std::move(weights), mean_vector(*problem.space, kernel.training(), problem.baseline_shares({})));
    return fit;
}

} // namespace ductus

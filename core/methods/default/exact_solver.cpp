#include "core/base/parallel.h"
#include "core/methods/default/kernel.h"
#include "core/methods/default/linear_model.h"
#include "core/methods/default/solvers.h"
#include "core/statistics/linear_algebra.h"

#include <boost/unordered/unordered_flat_map.hpp>

namespace ductus {
namespace {

/// Where a probe's products with the training texts stand.
struct ProbeRow {
    std::size_t probe = 0;
    std::size_t row = 0;
};

/// Most probes are training texts, and the others recur between holdouts. Each list is for one holdout.
struct ProbeRows {
    std::vector<std::vector<ProbeRow>> of_training;
    std::vector<std::vector<ProbeRow>> of_others;
    std::vector<QString> others;
};

ProbeRows probe_rows(const TrainingSet& set, std::span<const Holdout> holdouts) {
    const std::size_t size = set.texts.size();
    boost::unordered_flat_map<QString, std::size_t, std::hash<QString>> rows;
    for (std::size_t text = 0; text < size; ++text)
        rows[set.texts[text].text] = text;
    ProbeRows result;
    for (const Holdout& holdout : holdouts) {
        std::vector<ProbeRow>& training = result.of_training.emplace_back();
        std::vector<ProbeRow>& others = result.of_others.emplace_back();
        for (std::size_t probe = 0; probe < holdout.probes.size(); ++probe) {
            const auto [entry, is_new] = rows.try_emplace(holdout.probes[probe], size + result.others.size());
            if (is_new)
                result.others.push_back(holdout.probes[probe]);
            const std::size_t row = entry->second;
            (row < size ? training : others).push_back({probe, row < size ? row : row - size});
        }
    }
    return result;
}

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
    const ProbeRows probes = probe_rows(problem.set, holdouts);
    Matrix shares(holdouts.size(), problem.set.texts.size());
    std::vector<Scores> scores(holdouts.size());
    for (std::size_t h = 0; h < holdouts.size(); ++h) {
        std::ranges::copy(problem.baseline_shares(holdouts[h].left_out), shares.row(h).begin());
        scores[h].overall = Matrix(holdouts[h].probes.size(), problem.set.candidates);
        scores[h].views.assign(view_count, scores[h].overall);
    }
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
    std::vector<TextVector> others(probes.others.size());
    parallel_for(others.size(), progress.part(0.2, 0.3),
                 [&](std::size_t i) { others[i] = problem.space->vectorise(probes.others[i]); });
    for (std::size_t view = 0; view < view_count; ++view)
        score_view(view, kernel.products(view, others, progress.part(0.3, 1).step(view, view_count)), probes.of_others);
    return scores;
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
    fit.model = std::make_shared<LinearModel>(problem.space, std::move(weights), kernel.training(),
                                              problem.baseline_shares({}));
    return fit;
}

} // namespace ductus

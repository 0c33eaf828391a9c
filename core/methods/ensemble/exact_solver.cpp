#include "core/base/parallel.h"
#include "core/methods/ensemble/kernel.h"
#include "core/methods/ensemble/linear_model.h"
#include "core/methods/ensemble/solvers.h"
#include "core/statistics/linear_algebra.h"

namespace ductus {
namespace {

/// Each holdout's probes as rows of the kernel. Most are training texts, and the others recur between holdouts.
struct ProbeRows {
    std::vector<std::vector<int>> by_holdout;
    std::vector<QString> others;
};

ProbeRows probe_rows(const TrainingSet& set, std::span<const Holdout> holdouts) {
    QHash<QString, int> rows;
    for (int text = 0; text < int(set.texts.size()); ++text)
        rows.insert(set.texts[text].text, text);
    ProbeRows result;
    for (const Holdout& holdout : holdouts) {
        std::vector<int>& own = result.by_holdout.emplace_back();
        for (const QString& probe : holdout.probes) {
            auto row = rows.find(probe);
            if (row == rows.end()) {
                row = rows.insert(probe, int(set.texts.size() + result.others.size()));
                result.others.push_back(probe);
            }
            own.push_back(*row);
        }
    }
    return result;
}

/// The duals of the same problem without some texts, by the formula for the inverse of a block.
Matrix duals_without(const Matrix& inverse, const Matrix& duals, std::span<const int> left_out) {
    const Matrix rows = select_rows(inverse, left_out);
    Matrix block(left_out.size(), left_out.size());
    Matrix columns(inverse.rows(), left_out.size());
    for (std::size_t row = 0; row < rows.rows(); ++row) {
        for (std::size_t column = 0; column < left_out.size(); ++column)
            block(row, column) = rows(row, left_out[column]);
        for (std::size_t column = 0; column < rows.columns(); ++column)
            columns(column, row) = rows(row, column);
    }
    invert_symmetric(block);
    Matrix result = multiply(columns, multiply(block, select_rows(duals, left_out)));
    std::ranges::transform(duals.values(), result.values(), result.values().begin(), std::minus());
    for (const int text : left_out)
        std::ranges::fill(result.row(text), 0);
    return result;
}

} // namespace

Fit solve_exactly(LinearProblem problem, std::span<const Holdout> holdouts, const Progress& progress) {
    const std::size_t size = problem.vectors.size();
    const std::size_t candidates = problem.set.candidates;
    const ProbeRows probes = probe_rows(problem.set, holdouts);
    std::vector<TextVector> others(probes.others.size());
    parallel_for(others.size(), progress.part(0, 0.05),
                 [&](std::size_t i) { others[i] = problem.space->vectorise(probes.others[i]); });
    const TrainingKernel kernel(*problem.space, std::move(problem.vectors), progress.part(0.05, 0.1));
    std::vector<Matrix> products;
    for (std::size_t view = 0; view < view_count; ++view)
        products.push_back(kernel.products(
            view, others, progress.part(0.1, 0.6).part(double(view) / view_count, double(view + 1) / view_count)));
    others = {};

    Matrix inverse(size, size);
    Matrix targets(size, padded(candidates));
    parallel_for(size, progress.part(0.6, 0.62), [&](std::size_t row) {
        // The constant stands for an intercept.
        std::ranges::fill(inverse.row(row), 1);
        for (const Matrix& view : products)
            std::ranges::transform(inverse.row(row), view.row(row), inverse.row(row).begin(), std::plus());
        inverse(row, row) += float(problem.penalty);
        if (!problem.set.is_reference(problem.set.texts[row]))
            targets(row, problem.set.texts[row].writer) = 1;
    });
    invert_symmetric(inverse);
    const Matrix duals = multiply(inverse, targets);

    Matrix shares(holdouts.size(), size);
    for (std::size_t h = 0; h < holdouts.size(); ++h)
        std::ranges::copy(problem.baseline_shares(holdouts[h].left_out), shares.row(h).begin());
    std::vector<Matrix> baselines;
    baselines.reserve(products.size());
    for (const Matrix& view : products)
        baselines.push_back(multiply(shares, view));
    Fit fit;
    fit.held_out.resize(holdouts.size());
    parallel_for(holdouts.size(), progress.part(0.75, 0.85), [&](std::size_t h) {
        const Matrix own_duals = duals_without(inverse, duals, holdouts[h].left_out);
        Scores& scores = fit.held_out[h];
        scores.overall = Matrix(holdouts[h].probes.size(), candidates);
        for (std::size_t view = 0; view < view_count; ++view) {
            const Matrix wide = multiply(select_rows(products[view], probes.by_holdout[h]), own_duals);
            const Matrix baseline = multiply(select_rows(baselines[view], std::array{int(h)}), own_duals);
            Matrix& part = scores.views.emplace_back(wide.rows(), candidates);
            for (std::size_t row = 0; row < wide.rows(); ++row)
                for (std::size_t candidate = 0; candidate < candidates; ++candidate)
                    scores.overall(row, candidate) += part(row, candidate) =
                        wide(row, candidate) - baseline(0, candidate);
        }
    });
    products = {};

    WeightTable weights(problem.space->size(), candidates);
    kernel.combine(duals, progress.part(0.85, 1),
                   [&](std::uint32_t feature, std::span<const float> row) { weights.set(feature, row); });
    fit.model = std::make_shared<LinearModel>(problem.space, std::move(weights), kernel.training(),
                                              problem.baseline_shares({}));
    return fit;
}

} // namespace ductus

#include "core/base/parallel.h"
#include "core/base/random.h"
#include "core/methods/default/ensemble_constants.h"
#include "core/methods/default/linear_model.h"
#include "core/methods/default/probe_rows.h"
#include "core/methods/default/writer_rates.h"

namespace ductus {
namespace {

/// Each candidate's problem is separate, so some are solved side by side, with a column each.
struct Slab {
    std::vector<int> candidates;
    WeightSlab weights;
};

/// One model's training: on the texts that are not left out, for the candidates who wrote any of them.
struct DescentRun {
    DescentRun(const LinearProblem& problem, std::span<const int> left_out)
        : rates(problem, problem.baseline_shares(left_out)) {
        int live = 0;
        for (const auto& [writer, own] : rates.writers()) {
            texts.insert(texts.end(), own.begin(), own.end());
            if (writer >= problem.set.candidates)
                continue;
            if (slabs.empty() || slabs.back().candidates.size() == WeightSlab::width)
                slabs.emplace_back();
            slabs.back().candidates.push_back(writer);
            mean_texts = float(texts.size()) / float(++live);
        }
    }

    /// A writer's texts, over the mean for a candidate. Each of many texts counts for less, so that they are no
    /// advantage.
    float relative_texts(int writer) const { return float(rates.writers().at(writer).size()) / mean_texts; }

    WriterRates rates;
    float mean_texts = 1;
    std::vector<int> texts;
    std::vector<Slab> slabs;
};

void descend(const LinearProblem& problem, const DescentRun& run, Slab& slab, const Progress& progress) {
    // Until the end, these are the weights before their emphasis.
    slab.weights = WeightSlab(problem.space->size());
    std::vector<WeightSlab::Row> duals(problem.vectors.size());
    WeightSlab::Row intercepts{};
    std::vector<int> order = run.texts;
    Random random(problem.set.seed);
    for (int epoch = 0; epoch < descent_epochs; ++epoch) {
        random.shuffle(order);
        for (const int text : order) {
            progress.check();
            const std::span<const SparseEntry> entries = problem.vectors[text].entries;
            float square = 0;
            const WeightSlab::Row products = slab.weights.products(entries, run.rates.emphasis().data(), square);
            const int writer = problem.set.texts[text].writer;
            const float rival_penalty = descent_penalty_factor * problem.penalty_of(text);
            const float own_penalty = rival_penalty * run.relative_texts(writer);
            WeightSlab::Row changes{};
            for (std::size_t column = 0; column < slab.candidates.size(); ++column) {
                const bool own = writer == slab.candidates[column];
                const float penalty = own ? own_penalty : rival_penalty;
                const float dual = duals[text][column];
                const float free = dual + (float(own) - products[column] - intercepts[column] - penalty * dual) /
                                              (square + intercept_feature + penalty);
                duals[text][column] = own ? std::max(free, 0.0F) : std::min(free, 0.0F);
                changes[column] = duals[text][column] - dual;
                intercepts[column] += intercept_feature * changes[column];
            }
            slab.weights.add(entries, changes);
        }
    }
    run.rates.complete(slab.candidates, slab.weights);
}

/// The texts that holdouts ask about.
class Probes {
public:
    Probes(const LinearProblem& problem, std::span<const Holdout> holdouts, const Progress& progress)
        : problem_(problem), rows_(problem.set, holdouts), others_(problem.space->vectorise(rows_.others, progress)) {}

    /// Fills the columns of the slab's candidates.
    void score(std::size_t holdout, std::span<const float> baseline, const Slab& slab, Scores& scores) const {
        std::vector<SparseEntry> entries;
        for (std::size_t view = 0; view < view_count; ++view) {
            entries.clear();
            for (auto feature = problem_.space->first(view); feature < problem_.space->first(view + 1); ++feature)
                entries.push_back({feature, baseline[feature]});
            const WeightSlab::Row at_baseline = slab.weights.products(entries);
            const auto score_rows = [&](std::span<const ProbeRow> rows, std::span<const TextVector> vectors) {
                for (const ProbeRow row : rows) {
                    const WeightSlab::Row products = slab.weights.products(vectors[row.row].of(view));
                    for (std::size_t column = 0; column < slab.candidates.size(); ++column) {
                        const int candidate = slab.candidates[column];
                        scores.overall(row.probe, candidate) += scores.views[view](row.probe, candidate) =
                            products[column] - at_baseline[column];
                    }
                }
            };
            score_rows(rows_.of_training[holdout], problem_.vectors);
            score_rows(rows_.of_others[holdout], others_);
        }
    }

private:
    const LinearProblem& problem_;
    ProbeRows rows_;
    std::vector<TextVector> others_;
};

std::shared_ptr<const Model> descended_model(const LinearProblem& problem, DescentRun run, const Progress& progress) {
    constexpr std::size_t together = 4096;
    const std::size_t size = problem.space->size();
    WeightTable weights(size, problem.set.candidates);
    parallel_for((size + together - 1) / together, progress, [&](std::size_t block) {
        std::vector<float> row(problem.set.candidates);
        for (std::size_t feature = block * together; feature < std::min(size, (block + 1) * together); ++feature) {
            for (const Slab& slab : run.slabs) {
                const WeightSlab::Row own = slab.weights.row(feature);
                for (std::size_t column = 0; column < slab.candidates.size(); ++column)
                    row[slab.candidates[column]] = own[column];
            }
            weights.set(std::uint32_t(feature), row);
        }
    });
    run.slabs.clear();
    return std::make_shared<LinearModel>(problem.space, std::move(weights), run.rates.baseline());
}

} // namespace

Fit solve_by_descent(const LinearProblem& problem, std::span<const Holdout> holdouts, const Progress& progress) {
    const Probes probes(problem, holdouts, progress.silent());
    Fit fit{{}, zero_scores(holdouts, problem.set.candidates)};
    const std::size_t run_count = holdouts.size() + 1;
    for (std::size_t first = 0; first < run_count;) {
        // Runs go side by side only until their slabs keep every thread busy to the end, since each takes much memory.
        std::vector<DescentRun> runs;
        std::vector<std::pair<std::size_t, std::size_t>> tasks;
        do {
            const std::size_t next = first + runs.size();
            runs.emplace_back(problem, next < holdouts.size() ? holdouts[next].left_out : std::span<const int>());
            for (std::size_t slab = 0; slab < runs.back().slabs.size(); ++slab)
                tasks.emplace_back(runs.size() - 1, slab);
        } while (first + runs.size() < run_count && tasks.size() % thread_count() != 0 &&
                 tasks.size() < 2 * std::size_t(thread_count()));
        const Progress part =
            progress.part(double(first) / double(run_count), double(first + runs.size()) / double(run_count));
        parallel_for(view_count * runs.size(), part.part(0, 0.2),
                     [&](std::size_t task) { runs[task % runs.size()].rates.measure(task / runs.size(), part); });
        parallel_for(tasks.size(), part.part(0.2, 1), [&](std::size_t task) {
            DescentRun& run = runs[tasks[task].first];
            Slab& slab = run.slabs[tasks[task].second];
            descend(problem, run, slab, part);
            if (const std::size_t holdout = first + tasks[task].first; holdout < holdouts.size()) {
                probes.score(holdout, run.rates.baseline(), slab, fit.held_out[holdout]);
                slab.weights = WeightSlab();
            }
        });
        if ((first += runs.size()) == run_count)
            fit.model = descended_model(problem, std::move(runs.back()), part.silent());
    }
    return fit;
}

} // namespace ductus

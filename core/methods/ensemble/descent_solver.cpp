#include "core/base/parallel.h"
#include "core/base/random.h"
#include "core/methods/ensemble/linear_model.h"
#include "core/methods/ensemble/solvers.h"

namespace ductus {
namespace {

/// Weights that are a sum of centred vectors, held as a sparse part and a multiple of each view's centre.
class CentredWeights {
public:
    CentredWeights(const FeatureSpace& space, std::size_t width)
        : space_(space), sparse_(space.size(), width), centring_(view_count, width), along_centre_(view_count, width),
          intercept_(width) {}

    float self_product(const TextVector& text) const {
        float sum = intercept_feature;
        for (const SparseEntry entry : text.entries)
            sum += entry.value * entry.value;
        for (std::size_t view = 0; view < view_count; ++view)
            sum +=
                text.centring[view] * (text.centring[view] * space_.centre_squared(view) - 2 * text.along_centre[view]);
        return sum;
    }

    void score(const TextVector& text, std::span<float> scores) const {
        std::ranges::copy(intercept_, scores.begin());
        gather_rows(text.entries, {sparse_.values().data(), sparse_.columns()}, scores);
        for (std::size_t view = 0; view < view_count; ++view) {
            const float offset = text.along_centre[view] - text.centring[view] * space_.centre_squared(view);
            for (std::size_t column = 0; column < scores.size(); ++column)
                scores[column] -= centring_(view, column) * offset + text.centring[view] * along_centre_(view, column);
        }
    }

    void add(const TextVector& text, std::span<const float> amounts) {
        scatter_row(text.entries, amounts, {sparse_.values().data(), sparse_.columns()});
        for (std::size_t column = 0; column < amounts.size(); ++column) {
            intercept_[column] += intercept_feature * amounts[column];
            for (std::size_t view = 0; view < view_count; ++view) {
                centring_(view, column) += text.centring[view] * amounts[column];
                along_centre_(view, column) += text.along_centre[view] * amounts[column];
            }
        }
    }

    WeightTable table(std::size_t candidates) const {
        WeightTable weights(space_.size(), candidates);
        std::vector<float> row(candidates);
        for (std::size_t view = 0; view < view_count; ++view) {
            for (std::uint32_t feature = space_.first(view); feature < space_.first(view + 1); ++feature) {
                for (std::size_t column = 0; column < candidates; ++column)
                    row[column] = sparse_(feature, column) - centring_(view, column) * space_.centre(feature);
                weights.set(feature, row);
            }
        }
        return weights;
    }

private:
    /// The square of a constant feature. Small, since the intercept is near 0 and a large one slows the descent.
    static constexpr float intercept_feature = 0.05F;

    const FeatureSpace& space_;
    Matrix sparse_;
    Matrix centring_;
    Matrix along_centre_;
    std::vector<float> intercept_;
};

std::shared_ptr<const Model> descend(const LinearProblem& problem, std::span<const int> left_out,
                                     const Progress& progress) {
    const int epochs = 4;
    const std::size_t candidates = problem.set.candidates;
    const std::vector<float> shares = problem.baseline_shares(left_out);
    CentredWeights weights(*problem.space, padded(candidates));
    std::vector<int> order;
    std::vector<float> self_products(shares.size());
    for (int text = 0; text < int(shares.size()); ++text) {
        if (shares[text] > 0) {
            order.push_back(text);
            self_products[text] = weights.self_product(problem.vectors[text]);
        }
    }
    // Many short texts overlap far more than a few long ones, and need a firmer hand.
    const auto penalty = float(5 * problem.penalty);
    Matrix duals(shares.size(), candidates);
    std::vector<float> scores(padded(candidates));
    std::vector<float> changes(scores.size());
    Random random(problem.set.seed);
    for (int epoch = 0; epoch < epochs; ++epoch) {
        random.shuffle(order);
        for (std::size_t done = 0; done < order.size(); ++done) {
            progress.report((epoch + double(done) / double(order.size())) / epochs);
            const int text = order[done];
            weights.score(problem.vectors[text], scores);
            for (std::size_t candidate = 0; candidate < candidates; ++candidate) {
                const bool own = problem.set.texts[text].writer == int(candidate);
                float& dual = duals(text, candidate);
                const float free =
                    dual + (float(own) - scores[candidate] - penalty * dual) / (self_products[text] + penalty);
                const float next = own ? std::max(free, 0.0F) : std::min(free, 0.0F);
                changes[candidate] = next - std::exchange(dual, next);
            }
            weights.add(problem.vectors[text], changes);
        }
    }
    return std::make_shared<LinearModel>(problem.space, weights.table(candidates), problem.vectors, shares);
}

} // namespace

Fit solve_by_descent(const LinearProblem& problem, std::span<const Holdout> holdouts, const Progress& progress) {
    Fit fit;
    fit.held_out.resize(holdouts.size());
    const std::size_t runs = holdouts.size() + 1;
    const auto together = std::min<std::size_t>(thread_count(), 4);
    for (std::size_t first = 0; first < runs; first += together) {
        const std::size_t count = std::min(together, runs - first);
        const Progress part = progress.part(double(first) / double(runs), double(first + count) / double(runs));
        parallel_for(count, part.part(0, 0), [&](std::size_t i) {
            const std::size_t run = first + i;
            const Progress own = i == 0 ? part : part.silent();
            if (run == holdouts.size())
                fit.model = descend(problem, {}, own);
            else
                fit.held_out[run] = descend(problem, holdouts[run].left_out, own.part(0, 0.9))
                                        ->score(holdouts[run].probes, own.part(0.9, 1));
        });
    }
    return fit;
}

} // namespace ductus

// LIME (Ribeiro, Singh and Guestrin 2016): a weighted linear fit to the scores of copies with units hidden.
#include "core/explain/lime.h"

#include "core/base/parallel.h"
#include "core/base/random.h"
#include "core/explain/bit_matrix.h"
#include "core/explain/encoder_estimates.h"
#include "core/explain/sampling.h"
#include "core/explain/text_units.h"

namespace ductus {
namespace {

constexpr double lime_penalty = 1;

struct LocalFit {
    std::vector<double> weights;
    double intercept = 0;
    double r_squared = 0;
};

/// Draws the copies, of which the first hides nothing, and returns the weight of each.
std::vector<double> draw_copies(HiddenCopies& copies, std::size_t units, std::size_t samples, double width,
                                Random random) {
    copies.count = samples;
    copies.kept.assign(units * samples, 1);
    std::vector<std::uint32_t> order(units);
    std::iota(order.begin(), order.end(), 0);
    std::vector<double> nearness(samples, 1);
    for (std::size_t copy = 1; copy < samples; ++copy) {
        const std::size_t hidden = 1 + random.below(units);
        for (std::size_t i = 0; i < hidden; ++i) {
            std::swap(order[i], order[i + random.below(units - i)]);
            copies.kept[order[i] * samples + copy] = 0;
        }
        nearness[copy] = kernel_weight(double(units - hidden) / double(units), width);
    }
    return nearness;
}

double inner(std::span<const double> left, std::span<const double> right) {
    return std::transform_reduce(left.begin(), left.end(), right.begin(), 0.0);
}

/// Weighted ridge with a free intercept, by conjugate gradients: no matrix of units by units is ever formed.
LocalFit fit_locally(const HiddenCopies& copies, std::span<const double> scores, std::span<const double> nearness,
                     const Progress& progress) {
    const std::size_t units = copies.kept.size() / copies.count;
    const double total = std::reduce(nearness.begin(), nearness.end());
    const BitMatrix kept(copies.kept, copies.count);
    const auto by_unit = [&](std::vector<double> values) {
        const double mean = inner(values, nearness) / total;
        for (std::size_t copy = 0; copy < copies.count; ++copy)
            values[copy] = (values[copy] - mean) * nearness[copy];
        return kept.sum_by_row(values);
    };
    LocalFit fit{std::vector<double>(units)};
    std::vector<double> residual = by_unit({scores.begin(), scores.end()});
    std::vector<double> direction = residual;
    double squared = inner(residual, residual);
    const double enough = squared * 1e-14;
    for (int round = 0; round < 300 && squared > enough; ++round) {
        progress.check();
        std::vector<double> curved = by_unit(kept.sum_by_column(direction));
        for (std::size_t unit = 0; unit < units; ++unit)
            curved[unit] += lime_penalty * direction[unit];
        const double step = squared / inner(direction, curved);
        for (std::size_t unit = 0; unit < units; ++unit) {
            fit.weights[unit] += step * direction[unit];
            residual[unit] -= step * curved[unit];
        }
        const double before = std::exchange(squared, inner(residual, residual));
        for (std::size_t unit = 0; unit < units; ++unit)
            direction[unit] = residual[unit] + squared / before * direction[unit];
    }
    const std::vector<double> fitted = kept.sum_by_column(fit.weights);
    const double mean = inner(scores, nearness) / total;
    fit.intercept = mean - inner(fitted, nearness) / total;
    double unexplained = 0;
    double variation = 0;
    for (std::size_t copy = 0; copy < copies.count; ++copy) {
        unexplained += nearness[copy] * std::pow(scores[copy] - fitted[copy] - fit.intercept, 2);
        variation += nearness[copy] * std::pow(scores[copy] - mean, 2);
    }
    fit.r_squared = variation > 0 ? 1 - unexplained / variation : 1;
    return fit;
}

/// One set of samples, with the scores of as many of its copies as have been scored.
struct LimeRun {
    HiddenCopies copies;
    std::vector<double> nearness;
    std::vector<float> scores;

    LocalFit fit(std::size_t first, std::size_t last, const Progress& progress) const {
        const std::span scored = std::span(scores).subspan(first, last - first);
        return fit_locally(some_copies(copies, first, last), std::vector<double>(scored.begin(), scored.end()),
                           std::span(nearness).subspan(first, last - first), progress);
    }
};

} // namespace

double kernel_weight(double share_shown, double width) {
    const double distance = 100 * (1 - std::sqrt(share_shown));
    return std::exp(-distance * distance / (2 * width * width));
}

Explanation explain_with_lime(const Subject& subject, const ExplainOptions& options, const Progress& progress) {
    const TextUnits text(subject.document, subject.layout, options.units);
    require_samples(options.samples, text.units.size());
    const auto samples = std::size_t(options.samples);
    const auto explanation_from = [&](const LocalFit& fit, std::size_t scored) {
        std::vector<ExplainedUnit> units = text.units;
        for (std::size_t unit = 0; unit < units.size(); ++unit)
            units[unit].weight = fit.weights[unit];
        Explanation explanation = explanation_of(subject, Explainer::Lime, std::move(units), progress);
        explanation.base = fit.intercept;
        explanation.samples = int(scored);
        explanation.seed = options.seed;
        explanation.fit = fit.r_squared;
        return explanation;
    };

    const bool is_estimated = subject.model.has_encoder_view();
    if (is_estimated)
        encode_document(subject, progress.part(0, 0.4));
    const Progress sampling = is_estimated ? progress.part(0.4, 0.6) : progress;

    // A second run only measures how stable the first is.
    std::vector<LimeRun> runs(subject.slow ? 1 : 2, {text.copies});
    std::vector<LocalFit> fits(runs.size());
    parallel_for(runs.size(), progress.silent(), [&](std::size_t index) {
        const Progress own = index == 0 ? sampling : progress.silent();
        LimeRun& run = runs[index];
        run.nearness =
            draw_copies(run.copies, text.units.size(), samples, options.kernel_width, Random(options.seed, index));
        const bool shows_estimates = index == 0 && options.on_estimate;
        // A quick model scores a copy alike in any round, and each round costs it a reading of the text.
        if (subject.slow || shows_estimates)
            score_in_rounds(subject, run.copies, 1, run.scores, own.part(0, 0.97), [&] {
                if (shows_estimates)
                    options.on_estimate(explanation_from(run.fit(0, run.scores.size(), own), run.scores.size()));
            });
        else
            run.scores = subject.score_copies(run.copies, own.part(0, 0.97));
        fits[index] = run.fit(0, samples, own);
    });

    Explanation explanation = explanation_from(fits[0], samples);
    if (subject.slow)
        fits = {runs[0].fit(0, samples / 2, progress), runs[0].fit(samples / 2, samples, progress)};
    explanation.stability = strongest_overlap(fits[0].weights, fits[1].weights);
    explanation.stability_from_halves = subject.slow;
    if (is_estimated)
        explanation.estimate =
            check_estimates(subject, runs[0].copies, runs[0].scores, runs[0].nearness, progress.part(0.6, 1));
    return explanation;
}

} // namespace ductus

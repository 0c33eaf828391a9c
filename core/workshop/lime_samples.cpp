#include "core/workshop/lime_samples.h"

#include "core/explain/sampling.h"
#include "core/explain/text_units.h"
#include "core/statistics/linear_algebra.h"

namespace ductus {
namespace {

/// Passes the explainer's questions on to a model, and keeps them with their answers.
class OverheardModel : public Model {
public:
    OverheardModel(const Model& model, LimeSamples& heard) : model_(model), heard_(heard) {}

    Scores score(std::span<const QString> texts, const Progress& progress) const override {
        return model_.score(texts, progress);
    }
    Archive save() const override { return model_.save(); }
    std::vector<float> score_copies(const HiddenCopies& copies, int candidate,
                                    const Progress& progress) const override {
        for (std::size_t unit = 0; unit < copies.kept.size() / copies.count; ++unit)
            std::copy_n(&copies.kept[unit * copies.count], copies.count,
                        &heard_.copies.kept[unit * heard_.copies.count + heard_.scores.size()]);
        std::vector<float> scores = model_.score_copies(copies, candidate, progress);
        heard_.scores.insert(heard_.scores.end(), scores.begin(), scores.end());
        return scores;
    }

private:
    const Model& model_;
    LimeSamples& heard_;
};

struct KernelFit {
    std::vector<double> weights;
    double intercept = 0;
    double r_squared = 0;
};

/// Weighted ridge with a penalty of 1, from the normal equations. The last unknown is the intercept, which is free.
KernelFit fit_with_kernel(const LimeSamples& samples, double width) {
    const std::size_t count = samples.copies.count;
    const std::size_t size = samples.copies.kept.size() / count + 1;
    std::vector<double> matrix(size * size);
    std::vector<double> moments(size);
    double squares = 0;
    for (std::size_t copy = 0; copy < count; ++copy) {
        const double weight = kernel_weight(samples.share_shown(copy), width);
        std::vector<std::size_t> shown;
        for (std::size_t unit = 0; unit < size; ++unit)
            if (unit + 1 == size || samples.copies.kept[unit * count + copy] != 0)
                shown.push_back(unit);
        for (const std::size_t row : shown) {
            moments[row] += weight * samples.scores[copy];
            for (const std::size_t column : shown)
                matrix[row * size + column] += weight;
        }
        squares += weight * samples.scores[copy] * samples.scores[copy];
    }
    const double variation = squares - moments.back() * moments.back() / matrix.back();
    for (std::size_t unit = 0; unit + 1 < size; ++unit)
        matrix[unit * size + unit] += 1;
    KernelFit fit{moments};
    solve_symmetric(std::move(matrix), fit.weights);
    double unexplained = squares - std::inner_product(moments.begin(), moments.end(), fit.weights.begin(), 0.0);
    fit.intercept = fit.weights.back();
    fit.weights.pop_back();
    unexplained -= std::inner_product(fit.weights.begin(), fit.weights.end(), fit.weights.begin(), 0.0);
    fit.r_squared = variation > 1e-9 * squares ? std::clamp(1 - unexplained / variation, 0.0, 1.0) : 0;
    return fit;
}

} // namespace

double LimeSamples::share_shown(std::size_t copy) const {
    int shown = 0;
    for (std::size_t at = copy; at < copies.kept.size(); at += copies.count)
        shown += copies.kept[at];
    return shown * double(copies.count) / double(copies.kept.size());
}

LimeSamples lime_samples(const Subject& subject, const ExplainOptions& options, const Progress& progress) {
    const TextUnits text(subject.document, subject.layout, options.units);
    LimeSamples samples{text.copies};
    samples.copies.count = options.samples;
    samples.copies.kept.resize(text.units.size() * samples.copies.count);
    const OverheardModel model(subject.model, samples);
    Subject overheard{model, subject.document, subject.candidate, subject.author, subject.layout};
    // A slow subject is sampled only once.
    overheard.slow = true;
    explain_with_lime(overheard, options, progress);
    return samples;
}

double kernel_weight(double share_shown, double width) {
    return std::exp(-std::pow(100 * (1 - std::sqrt(share_shown)) / width, 2) / 2);
}

Explanation lime_at_width(const Subject& subject, const ExplainOptions& options, double width,
                          const Progress& progress) {
    ExplainOptions reseeded = options;
    reseeded.seed = ~options.seed;
    const KernelFit fit = fit_with_kernel(lime_samples(subject, options, progress.part(0, 0.5)), width);
    const KernelFit second = fit_with_kernel(lime_samples(subject, reseeded, progress.part(0.5, 1)), width);
    TextUnits text(subject.document, subject.layout, options.units);
    for (std::size_t unit = 0; unit < text.units.size(); ++unit)
        text.units[unit].weight = fit.weights[unit];
    Explanation explanation = explanation_of(subject, Explainer::Lime, std::move(text.units), progress);
    explanation.base = fit.intercept;
    explanation.samples = options.samples;
    explanation.seed = options.seed;
    explanation.fit = fit.r_squared;
    explanation.stability = strongest_overlap(fit.weights, second.weights);
    return explanation;
}

} // namespace ductus

#include "core/explain/trust.h"

#include "core/base/random.h"
#include "core/explain/sampling.h"
#include "core/explain/text_units.h"

#include <QLocale>

namespace ductus {
namespace {

constexpr std::size_t random_orders = 10;
/// An encoder reads each copy anew, so a longer text gets only the step that is stated.
constexpr qsizetype most_units_encoded_at_each_step = 2500;

/// One explanation's weights for the units of the text, and those that push toward, strongest first.
struct RankedUnits {
    RankedUnits(const Explanation& explanation, const TextUnits& text) {
        QHash<int, double> by_start;
        for (const ExplainedUnit& unit : explanation.units)
            if (!unit.spans.empty())
                by_start.insert(unit.spans.front().start, unit.weight);
        for (const ExplainedUnit& unit : text.units) {
            if (weights.emplace_back(by_start.value(unit.spans.front().start)) > 0)
                toward.push_back(weights.size() - 1);
        }
        std::ranges::stable_sort(toward, std::greater(), [this](std::size_t unit) { return weights[unit]; });
    }

    std::vector<double> weights;
    std::vector<std::size_t> toward;
};

std::optional<double> weight_correlation(std::span<const double> first, std::span<const double> second) {
    const double first_mean = mean_with_error(first).first;
    const double second_mean = mean_with_error(second).first;
    double together = 0;
    double first_squares = 0;
    double second_squares = 0;
    for (std::size_t i = 0; i < first.size(); ++i) {
        together += (first[i] - first_mean) * (second[i] - second_mean);
        first_squares += std::pow(first[i] - first_mean, 2);
        second_squares += std::pow(second[i] - second_mean, 2);
    }
    const double scale = std::sqrt(first_squares * second_squares);
    return scale > 0 ? std::optional(together / scale) : std::nullopt;
}

/// For each count, one copy for each ranking and then one for each random order.
void draw_deletions(TextUnits& text, std::span<const RankedUnits> rankings, std::span<const std::size_t> counts,
                    Random random) {
    std::vector<std::vector<std::size_t>> orders(random_orders, std::vector<std::size_t>(text.units.size()));
    for (std::vector<std::size_t>& order : orders) {
        std::iota(order.begin(), order.end(), 0);
        random.shuffle(order);
    }
    HiddenCopies& copies = text.copies;
    copies.count = counts.size() * (rankings.size() + orders.size());
    copies.kept.assign(text.units.size() * copies.count, 1);
    std::size_t copy = 0;
    const auto hide = [&](std::span<const std::size_t> order, std::size_t least_units, std::size_t least_uses) {
        std::size_t uses = 0;
        for (std::size_t i = 0; i < order.size() && (i < least_units || uses < least_uses); ++i) {
            copies.kept[order[i] * copies.count + copy] = 0;
            uses += text.units[order[i]].spans.size();
        }
        ++copy;
        return uses;
    };
    for (const std::size_t count : counts) {
        // Strong units are often frequent ones. Against as many rare words, any explanation would look good.
        std::size_t uses = 0;
        for (const RankedUnits& ranking : rankings)
            uses = std::max(uses, hide(ranking.toward, count, 0));
        for (const std::vector<std::size_t>& order : orders)
            hide(order, count, uses);
    }
}

const Trust::Step& stated_step(const Trust& trust) {
    const auto beyond = std::ranges::upper_bound(trust.deletion, int(compared_units), {}, &Trust::Step::hidden);
    return *std::prev(beyond);
}

QString trust_percent(double share) {
    return QLocale().toString(qRound(100 * share));
}

QString trust_decimal(double value) {
    return QLocale().toString(value, 'f', 2);
}

} // namespace

Trust measure_trust(const Subject& subject, const ExplainOptions& options, const std::optional<Explanation>& lime,
                    const std::optional<Explanation>& shap, const Progress& progress) {
    TextUnits text(subject.document, subject.layout, options.units);
    Trust trust{subject.document.id, subject.author, subject.against};
    std::vector<RankedUnits> rankings;
    if (lime) {
        rankings.emplace_back(*lime, text);
        trust.lime_fit = lime->fit;
        trust.lime_stability = lime->stability;
        trust.lime_estimate = lime->estimate;
    }
    if (shap) {
        rankings.emplace_back(*shap, text);
        trust.shap_stability = shap->stability;
    }
    // Among so few units, the strongest ten of any two explanations are bound to overlap.
    if (lime && shap && text.units.size() > compared_units) {
        trust.agreement = strongest_overlap(rankings[0].weights, rankings[1].weights);
        trust.correlation = weight_correlation(rankings[0].weights, rankings[1].weights);
    }

    std::size_t most = 0;
    for (const RankedUnits& ranking : rankings)
        most = std::max(most, ranking.toward.size());
    std::vector<std::size_t> counts{0, 1, 2, 3, 5, 7, 10, 15, 20};
    std::erase_if(counts, [most](std::size_t count) { return count > most; });
    // On the estimates that it was fitted to, LIME could hardly fail.
    const bool in_full = subject.model.has_encoder_view();
    if (in_full && text.copies.text.size() > most_units_encoded_at_each_step && counts.size() > 1)
        counts = {0, *std::prev(std::ranges::upper_bound(counts, compared_units))};
    draw_deletions(text, rankings, counts, Random(options.seed, 2));
    const std::vector<float> scores =
        in_full ? subject.score_copies_in_full(text.copies, progress) : subject.score_copies(text.copies, progress);
    auto next = scores.begin();
    for (const std::size_t count : counts) {
        Trust::Step& step = trust.deletion.emplace_back(Trust::Step{int(count)});
        if (lime)
            step.lime = *next++;
        if (shap)
            step.shap = *next++;
        const auto [mean, error] = mean_with_error(std::vector<double>(next, next + random_orders));
        step.random = mean;
        step.random_error = error.value_or(0);
        next += random_orders;
    }
    return trust;
}

QStringList trust_statements(const Trust& trust) {
    QStringList sentences;
    if (trust.lime_fit && trust.lime_stability)
        sentences.append(Tr::tr("LIME's fit is %1% and its stability %2%.")
                             .arg(trust_percent(*trust.lime_fit), trust_percent(*trust.lime_stability)));
    if (trust.lime_estimate)
        sentences.append(estimate_statement(*trust.lime_estimate));
    if (trust.shap_stability)
        sentences.append(Tr::tr("SHAP's stability is %1%.").arg(trust_percent(*trust.shap_stability)));
    else if (trust.deletion.front().shap)
        sentences.append(Tr::tr("SHAP is exact."));
    if (trust.agreement && trust.correlation)
        sentences.append(Tr::tr("They share %1% of their strongest units, and their weights correlate at %2.")
                             .arg(trust_percent(*trust.agreement), trust_decimal(*trust.correlation)));
    const Trust::Step& step = stated_step(trust);
    if (step.hidden == 0)
        return sentences
               << Tr::tr("Nothing in this text pushes toward %1, so there is nothing to hide.").arg(trust.author);
    const double whole = trust.deletion.front().random;
    for (const auto& [name, score] : {std::pair("LIME", step.lime), std::pair("SHAP", step.shap)})
        if (score)
            sentences.append(Tr::tr("Hiding %1's top %2 lowers the score by %3.")
                                 .arg(name, QLocale().toString(step.hidden), trust_decimal(whole - *score)));
    return sentences << Tr::tr("Hiding as much at random lowers it by %1.").arg(trust_decimal(whole - step.random));
}

QStringList trust_warnings(const Trust& trust) {
    constexpr double least_share = 0.5;
    QStringList warnings;
    if (trust.lime_fit.value_or(1) < least_share)
        warnings.append(Tr::tr("LIME's straight-line fit describes this model poorly here."));
    if (trust.lime_estimate && trust.lime_estimate->is_poor())
        warnings.append(Tr::tr("LIME rests on poor estimates of the encoder's scores here. Prefer SHAP."));
    if (std::min(trust.lime_stability.value_or(1), trust.shap_stability.value_or(1)) < least_share)
        warnings.append(Tr::tr("Which units come out strongest depends on chance."));
    if (trust.agreement.value_or(1) < least_share)
        warnings.append(Tr::tr("LIME and SHAP mostly disagree: rely only on the units that both find."));
    const Trust::Step& step = stated_step(trust);
    for (const auto& [name, score] : {std::pair("LIME", step.lime), std::pair("SHAP", step.shap)})
        if (step.hidden > 0 && score && *score >= step.random - 2 * step.random_error)
            warnings.append(Tr::tr("%1's strongest units matter no more than random ones.").arg(name));
    return warnings;
}

} // namespace ductus

// SHAP (Lundberg and Lee 2017): exact where the model is a sum, else sampled over orders of the units.
#include "core/explain/shap.h"

#include "core/base/random.h"
#include "core/explain/encoder_estimates.h"
#include "core/explain/habit.h"
#include "core/explain/sampling.h"
#include "core/explain/text_units.h"

namespace ductus {
namespace {

constexpr std::size_t listed_absent_habits = 15;

/// Each piece's total. White space is shared between the pieces beside it.
std::vector<double> by_piece(std::span<const double> by_position, std::span<const HiddenCopies::Piece> pieces) {
    std::vector<double> totals(pieces.size());
    std::size_t next = 0;
    for (int at = 0; at < int(by_position.size()); ++at) {
        while (next + 1 < pieces.size() && at >= pieces[next].span.end)
            ++next;
        const bool between = next > 0 && at < pieces[next].span.start;
        totals[next] += by_position[at] / 2;
        totals[between ? next - 1 : next] += by_position[at] / 2;
    }
    return totals;
}

/// Adds the contributions to the units, and returns them by family.
std::vector<FamilyWeight> spread(const Contributions& found, TextUnits& text) {
    const std::span pieces(text.copies.pieces);
    const std::vector<double> totals = by_piece(found.by_position, pieces);
    const std::vector<double> letters = by_piece(found.letters_by_position, pieces);
    const std::vector<double> shapes = by_piece(found.shape_by_position, pieces);
    std::map<Family, double> families{{Family::Absent, found.other_absent}};
    for (std::size_t piece = 0; piece < pieces.size(); ++piece) {
        text.units[pieces[piece].unit].weight += totals[piece];
        const Family own = text.families[piece];
        const bool is_word = own == Family::ContentWords || own == Family::FunctionWords;
        families[own] += totals[piece] - letters[piece] - shapes[piece];
        families[own == Family::ContentWords && !found.letters_by_position.empty() ? Family::Spelling : own] +=
            letters[piece];
        families[is_word && !found.shape_by_position.empty() ? Family::SentenceShape : own] += shapes[piece];
    }
    for (const Contributions::Absent& absent : found.absent)
        families[Family::Absent] += absent.weight;
    std::vector<FamilyWeight> weights;
    weights.reserve(families.size());
    for (const auto& [family, weight] : families)
        weights.push_back({family, weight});
    return weights;
}

ExplainedUnit other_absent_habits(double weight) {
    return {{}, Tr::tr("all other absent habits"), Family::Absent, weight};
}

Explanation exact_shap(const Subject& subject, TextUnits text, const Contributions& found, const Progress& progress) {
    const std::vector<FamilyWeight> families = spread(found, text);
    for (const auto& [habit, weight] : found.absent)
        text.units.push_back({.text = habit,
                              .label = absent_habit_label(habit),
                              .family = Family::Absent,
                              .weight = weight,
                              .habit = habit});
    text.units.push_back(other_absent_habits(found.other_absent));
    Explanation explanation = explanation_of(subject, Explainer::Shap, std::move(text.units), progress);
    explanation.base = found.base;
    explanation.families = families;
    return explanation;
}

Explanation named_shap(const Subject& subject, const Progress& progress) {
    // Refuses a document with no text, as the other explanations do.
    const TextUnits text(subject.document, subject.layout, UnitKind::Word);
    const std::optional<NamedContributions> found = subject.named_contributions(text.copies.text);
    if (!found)
        throw Error(Tr::tr("This model has no named features. Explain it by word."));
    std::vector<ExplainedUnit> units;
    units.reserve(found->features.size());
    for (const auto& [name, value, weight] : found->features)
        units.push_back({.text = name, .label = name, .family = Family::Measures, .weight = weight, .value = value});
    Explanation explanation = explanation_of(subject, Explainer::Shap, std::move(units), progress);
    explanation.base = found->base;
    return explanation;
}

/// Shows the units one step at a time in random orders, each followed by its reverse. With more units than the samples
/// allow, a step shows several, which share its change.
class OrderPairs {
public:
    OrderPairs(HiddenCopies& copies, std::size_t units, const ExplainOptions& options, std::size_t least_pairs)
        : units_(units), steps_(std::clamp<std::size_t>(options.samples / (2 * least_pairs) - 1, 1, units)),
          step_of_(2 * std::max(least_pairs, options.samples / pair_size()), std::vector<std::size_t>(units)) {
        copies.count = step_of_.size() * (steps_ + 1);
        copies.kept.assign(units * copies.count, 0);
        Random random(options.seed);
        for (std::size_t order = 0; order < step_of_.size(); ++order) {
            std::vector<std::size_t>& step = step_of_[order];
            for (std::size_t unit = 0; unit < units; ++unit)
                step[unit] = order % 2 == 0 ? unit * steps_ / units : steps_ - 1 - step_of_[order - 1][unit];
            if (order % 2 == 0)
                random.shuffle(step);
            for (std::size_t unit = 0; unit < units; ++unit)
                std::fill_n(&copies.kept[unit * copies.count + order * (steps_ + 1) + step[unit] + 1],
                            steps_ - step[unit], 1);
        }
    }

    /// In copies.
    std::size_t pair_size() const { return 2 * (steps_ + 1); }

    /// For each unit, one estimate from each pair that `scores` covers.
    std::vector<std::vector<double>> estimates(std::span<const float> scores) const {
        const std::size_t pairs = scores.size() / pair_size();
        std::vector<std::vector<double>> found(units_, std::vector<double>(pairs));
        for (std::size_t order = 0; order < 2 * pairs; ++order) {
            std::vector<int> sharers(steps_);
            for (const std::size_t step : step_of_[order])
                ++sharers[step];
            for (std::size_t unit = 0; unit < units_; ++unit) {
                const std::size_t step = step_of_[order][unit];
                const std::size_t before = order * (steps_ + 1) + step;
                found[unit][order / 2] += (double(scores[before + 1]) - scores[before]) / sharers[step] / 2;
            }
        }
        return found;
    }

private:
    std::size_t units_;
    std::size_t steps_;
    std::vector<std::vector<std::size_t>> step_of_;
};

Explanation sampled_shap(const Subject& subject, TextUnits text, const ExplainOptions& options, std::size_t least_pairs,
                         const Progress& progress) {
    require_samples(options.samples, text.units.size());
    const OrderPairs orders(text.copies, text.units.size(), options, least_pairs);
    std::vector<float> scores;
    const auto explanation_so_far = [&] {
        const std::vector<std::vector<double>> estimates = orders.estimates(scores);
        std::vector<ExplainedUnit> units = text.units;
        std::array<std::vector<double>, 2> halves;
        for (std::size_t unit = 0; unit < units.size(); ++unit) {
            const std::vector<double>& own = estimates[unit];
            const auto middle = own.begin() + std::ssize(own) / 2;
            halves[0].push_back(std::reduce(own.begin(), middle));
            halves[1].push_back(std::reduce(middle, own.end()));
            std::tie(units[unit].weight, units[unit].standard_error) = mean_with_error(own);
        }
        Explanation explanation = explanation_of(subject, Explainer::Shap, std::move(units), progress);
        explanation.base = scores.front();
        explanation.samples = int(scores.size());
        explanation.seed = options.seed;
        explanation.stability_from_halves = true;
        if (scores.size() == text.copies.count)
            explanation.stability = strongest_overlap(halves[0], halves[1]);
        return explanation;
    };
    score_in_rounds(subject, text.copies, orders.pair_size(), scores, progress, [&] {
        if (options.on_estimate)
            options.on_estimate(explanation_so_far());
    });
    return explanation_so_far();
}

} // namespace

Explanation unabridged_shap(const Subject& subject, const ExplainOptions& options, std::size_t least_pairs,
                            const Progress& progress) {
    if (options.units == UnitKind::Feature)
        return named_shap(subject, progress);
    TextUnits text(subject.document, subject.layout, options.units);
    const std::optional<Contributions> found = subject.contributions(text.copies.text);
    return found ? exact_shap(subject, std::move(text), *found, progress)
                 : sampled_shap(subject, std::move(text), options, least_pairs, progress);
}

void abridge_absent_habits(Explanation& explanation) {
    if (std::ranges::count(explanation.units, Family::Absent, &ExplainedUnit::family) == 0)
        return;
    std::vector<ExplainedUnit> kept;
    std::size_t listed = 0;
    double rest = 0;
    for (ExplainedUnit& unit : explanation.units) {
        if (unit.family != Family::Absent || (!unit.text.isEmpty() && ++listed <= listed_absent_habits))
            kept.push_back(std::move(unit));
        else
            rest += unit.weight;
    }
    if (rest != 0)
        kept.push_back(other_absent_habits(rest));
    sort_by_magnitude(kept);
    double absent = 0;
    double all = 0;
    for (const ExplainedUnit& unit : kept) {
        absent += unit.family == Family::Absent ? std::abs(unit.weight) : 0;
        all += std::abs(unit.weight);
    }
    explanation.units = std::move(kept);
    explanation.absent_share = all > 0 ? absent / all : 0;
}

Explanation explain_with_shap(const Subject& subject, const ExplainOptions& options, const Progress& progress) {
    if (subject.model.has_encoder_view())
        encode_document(subject, progress);
    // Two pairs are the fewest that give a standard error.
    Explanation explanation = unabridged_shap(subject, options, 2, progress);
    abridge_absent_habits(explanation);
    return explanation;
}

} // namespace ductus

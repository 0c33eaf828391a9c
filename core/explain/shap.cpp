// SHAP (Lundberg and Lee 2017): exact where the model is a sum, else sampled over orders of the units.
#include "core/base/parallel.h"
#include "core/base/random.h"
#include "core/explain/text_units.h"

namespace ductus {
namespace {

constexpr std::size_t listed_absent_habits = 15;
constexpr std::size_t summary_rows = 12;
constexpr std::size_t summary_texts = 120;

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

ExplainedUnit absent_unit(const QString& text, double weight) {
    return {text, Tr::tr("absent: %1").arg(unit_label(text)), Family::Absent, weight};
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

Explanation exact_shap(const Subject& subject, TextUnits text, Contributions found, const Progress& progress) {
    const std::vector<FamilyWeight> families = spread(found, text);
    std::ranges::stable_sort(found.absent, std::greater(), [](const auto& absent) { return std::abs(absent.weight); });
    double rest = found.other_absent;
    for (std::size_t i = 0; i < found.absent.size(); ++i) {
        if (i < listed_absent_habits)
            text.units.push_back(absent_unit(found.absent[i].text, found.absent[i].weight));
        else
            rest += found.absent[i].weight;
    }
    if (rest != 0)
        text.units.push_back({{}, Tr::tr("all other absent habits"), Family::Absent, rest});
    double absent = 0;
    double all = 0;
    for (const ExplainedUnit& unit : text.units) {
        absent += unit.family == Family::Absent ? std::abs(unit.weight) : 0;
        all += std::abs(unit.weight);
    }
    Explanation explanation = explanation_of(subject, Explainer::Shap, std::move(text.units), progress);
    explanation.base = found.base;
    explanation.families = families;
    explanation.absent_share = all > 0 ? absent / all : 0;
    return explanation;
}

/// Shows the units one step at a time in random orders, each followed by its reverse. With more units than the samples
/// allow, a step shows several, which share its change.
Explanation sampled_shap(const Subject& subject, TextUnits text, const ExplainOptions& options,
                         const Progress& progress) {
    const std::size_t units = text.units.size();
    require_samples(options.samples, units);
    constexpr std::size_t least_pairs = 2;
    const std::size_t steps = std::clamp<std::size_t>(options.samples / (2 * least_pairs) - 1, 1, units);
    const std::size_t pairs = std::max(least_pairs, options.samples / (2 * (steps + 1)));
    HiddenCopies& copies = text.copies;
    copies.count = 2 * pairs * (steps + 1);
    copies.kept.assign(units * copies.count, 0);
    std::vector<std::vector<std::size_t>> step_of(2 * pairs, std::vector<std::size_t>(units));
    Random random(options.seed);
    for (std::size_t order = 0; order < step_of.size(); ++order) {
        for (std::size_t unit = 0; unit < units; ++unit)
            step_of[order][unit] = order % 2 == 0 ? unit * steps / units : steps - 1 - step_of[order - 1][unit];
        if (order % 2 == 0)
            random.shuffle(step_of[order]);
        for (std::size_t unit = 0; unit < units; ++unit)
            std::fill_n(&copies.kept[unit * copies.count + order * (steps + 1) + step_of[order][unit] + 1],
                        steps - step_of[order][unit], 1);
    }
    const std::vector<float> scores = subject.model.score_copies(copies, subject.candidate, progress);
    std::vector<std::vector<double>> estimates(units, std::vector<double>(pairs));
    for (std::size_t order = 0; order < step_of.size(); ++order) {
        std::vector<int> sharers(steps);
        for (const std::size_t step : step_of[order])
            ++sharers[step];
        for (std::size_t unit = 0; unit < units; ++unit) {
            const std::size_t before = order * (steps + 1) + step_of[order][unit];
            estimates[unit][order / 2] +=
                (double(scores[before + 1]) - scores[before]) / sharers[step_of[order][unit]] / 2;
        }
    }
    for (std::size_t unit = 0; unit < units; ++unit) {
        const double mean = std::reduce(estimates[unit].begin(), estimates[unit].end()) / double(pairs);
        double squares = 0;
        for (const double estimate : estimates[unit])
            squares += (estimate - mean) * (estimate - mean);
        text.units[unit].weight = mean;
        text.units[unit].standard_error = std::sqrt(squares / double(pairs * (pairs - 1)));
    }
    Explanation explanation = explanation_of(subject, Explainer::Shap, std::move(text.units), progress);
    explanation.base = scores.front();
    explanation.samples = int(copies.count);
    explanation.seed = options.seed;
    return explanation;
}

/// Fills in one text's column of the summary. A sampled model is asked only what hiding each unit alone changes.
void summarise_text(const Subject& subject, const Document& document, std::size_t column, ShapSummary& summary,
                    const Progress& progress) {
    TextUnits text(document, subject.layout, UnitKind::Word);
    const std::optional<Contributions> found = subject.model.contributions(text.copies.text, subject.candidate);
    if (found)
        spread(*found, text);
    const auto words = double(std::max(count_words(text.copies.text), 1));
    text.copies.count = summary.rows.size() + 1;
    text.copies.kept.assign(text.units.size() * text.copies.count, 1);
    for (std::size_t index = 0; index < summary.rows.size(); ++index) {
        ShapSummary::Row& row = summary.rows[index];
        const auto is_row = [&](const auto& other) { return other.text.compare(row.text, Qt::CaseInsensitive) == 0; };
        if (const auto unit = std::ranges::find_if(text.units, is_row); unit != text.units.end()) {
            row.weights[column] = unit->weight;
            row.rates[column] = 1000 * double(unit->spans.size()) / words;
            text.copies.kept[(unit - text.units.begin()) * text.copies.count + index] = 0;
        } else if (found) {
            const auto absent = std::ranges::find_if(found->absent, is_row);
            row.weights[column] = absent != found->absent.end() ? absent->weight : 0;
        }
    }
    if (!found) {
        const std::vector<float> scores = subject.model.score_copies(text.copies, subject.candidate, progress);
        for (std::size_t index = 0; index < summary.rows.size(); ++index)
            summary.rows[index].weights[column] = scores.back() - scores[index];
    }
}

} // namespace

Explanation explain_with_shap(const Subject& subject, const ExplainOptions& options, const Progress& progress) {
    TextUnits text(subject.document, subject.layout, options.units);
    std::optional<Contributions> found = subject.model.contributions(text.copies.text, subject.candidate);
    return found ? exact_shap(subject, std::move(text), std::move(*found), progress)
                 : sampled_shap(subject, std::move(text), options, progress);
}

ShapSummary summarise_shap(const Subject& subject, const Explanation& shap, std::span<const Document> known,
                           const Progress& progress) {
    // A third of the texts are the candidate's own, where there are that many.
    std::vector<const Document*> chosen{&subject.document};
    for (const bool own : {true, false}) {
        std::vector<const Document*> kind;
        for (const Document& document : known)
            if ((document.author == subject.author) == own && document.id != subject.document.id)
                kind.push_back(&document);
        const std::size_t count = std::min(kind.size(), summary_texts * (own ? 1 : 2) / 3);
        for (std::size_t i = 0; i < count; ++i)
            chosen.push_back(kind[i * kind.size() / count]);
    }
    std::erase_if(chosen, [&](const Document* document) { return analysed_text(*document).isEmpty(); });

    ShapSummary summary{subject.author};
    for (const Document* document : chosen)
        summary.texts.push_back({document->id, document->author});
    const std::vector<double> zeros(chosen.size());
    for (const ExplainedUnit& unit : shap.units)
        if (!unit.text.isEmpty() && summary.rows.size() < summary_rows)
            summary.rows.push_back({unit.text, unit_label(unit.text), zeros, zeros});
    parallel_for(chosen.size(), progress, [&](std::size_t column) {
        summarise_text(subject, *chosen[column], column, summary, progress.silent());
    });
    return summary;
}

} // namespace ductus

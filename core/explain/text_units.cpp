#include "core/explain/text_units.h"

#include "core/explain/habit.h"
#include "core/text/listed_habits.h"

#include <QHash>

namespace ductus {
namespace {

Family family_of(const Token& token, const QString& folded) {
    if (token.kind == TokenKind::Word)
        return is_listed_function_word(folded) ? Family::FunctionWords : Family::ContentWords;
    return token.kind == TokenKind::Number ? Family::Numbers : Family::Punctuation;
}

} // namespace

TextUnits::TextUnits(const Document& document, Layout layout, UnitKind kind) {
    if (kind == UnitKind::Feature)
        throw Error(Tr::tr("Only SHAP can weigh a model's named features."));
    const MappedText analysed = normalise_mapped(document.text, document.exclusions, layout);
    copies.text = analysed.text;
    const std::vector<Span> sentences = kind == UnitKind::Sentence ? split_sentences(copies.text) : std::vector<Span>();
    QHash<QString, int> numbers;
    for (const Token& token : tokenise(copies.text)) {
        const QString folded = token.in(copies.text).toString().toCaseFolded();
        families.push_back(family_of(token, folded));
        const auto sentence = std::ranges::upper_bound(sentences, token.span.start, {}, &Span::end);
        const Span whole = sentence != sentences.end() ? *sentence : token.span;
        const Span source = analysed.source_of(token.span);
        // Judged in the document's own text, because an exclusion leaves a space that the writer never typed.
        const QString spacing = token.kind == TokenKind::Mark && kind != UnitKind::Sentence
                                    ? spacing_habit(document.text, source.start)
                                    : QString();
        const QString key = kind == UnitKind::Word ? folded + spacing : QString::number(whole.start);
        if (!numbers.contains(key)) {
            numbers.insert(key, int(units.size()));
            const QString text = copies.text.sliced(whole.start, whole.length());
            const QString habit = spacing.isEmpty() ? text : spacing;
            units.push_back({.text = text,
                             .label = habit_label(habit),
                             .family = kind == UnitKind::Sentence ? Family::SentenceShape : families.back(),
                             .habit = habit});
        }
        ExplainedUnit& unit = units[numbers[key]];
        // A word that is capitalised only where it opens a sentence is shown in small letters.
        if (kind == UnitKind::Word && token.kind == TokenKind::Word && token.in(copies.text) == folded)
            unit.text = unit.label = unit.habit = folded;
        unit.spans.push_back(source);
        copies.pieces.push_back({token.span, numbers[key]});
    }
    if (units.empty())
        throw Error(Tr::tr("The document %1 has no text left to explain.").arg(document.id));
}

void require_samples(int samples, std::size_t units) {
    const auto most = int(std::min<std::size_t>(most_samples, 500'000'000 / units));
    if (samples < least_samples || samples > most)
        throw Error(Tr::tr("A text of %1 units can be explained with %2 to %3 samples, not %4. Choose another number, "
                           "or larger units.")
                        .arg(units)
                        .arg(least_samples)
                        .arg(most)
                        .arg(samples));
}

void sort_by_magnitude(std::vector<ExplainedUnit>& units) {
    std::ranges::stable_sort(units, std::greater(), [](const ExplainedUnit& unit) { return std::abs(unit.weight); });
}

Explanation explanation_of(const Subject& subject, Explainer explainer, std::vector<ExplainedUnit> units,
                           const Progress& progress) {
    Explanation explanation{.document = subject.document.id,
                            .author = subject.author,
                            .explainer = explainer,
                            .output = subject.score(analysed_text(subject.document, subject.layout), progress.silent()),
                            .against = subject.against};
    std::map<Family, double> families;
    for (const ExplainedUnit& unit : units)
        families[unit.family] += unit.weight;
    for (const auto& [family, weight] : families)
        explanation.families.push_back({family, weight});
    sort_by_magnitude(units);
    explanation.units = std::move(units);
    return explanation;
}

} // namespace ductus

#include "core/explain/text_units.h"

#include "core/text/tagging/shipped_languages.h"

#include <QSet>

namespace ductus {
namespace {

bool is_function_word(const QString& folded) {
    static const QSet<QString> words = [] {
        QSet<QString> all;
        for (const ShippedLanguage& language : shipped_languages())
            for (const QString& phrase : language.function_phrases())
                all.insert(phrase.toCaseFolded());
        return all;
    }();
    return words.contains(folded);
}

Family family_of(const Token& token, const QString& folded) {
    if (token.kind == TokenKind::Word)
        return is_function_word(folded) ? Family::FunctionWords : Family::ContentWords;
    return token.kind == TokenKind::Number ? Family::Numbers : Family::Punctuation;
}

} // namespace

QString unit_label(const QString& text) {
    static const QHash<QString, const char*> names{{",", QT_TRANSLATE_NOOP("ductus::Tr", "comma")},
                                                   {".", QT_TRANSLATE_NOOP("ductus::Tr", "full stop")},
                                                   {";", QT_TRANSLATE_NOOP("ductus::Tr", "semicolon")},
                                                   {":", QT_TRANSLATE_NOOP("ductus::Tr", "colon")},
                                                   {"!", QT_TRANSLATE_NOOP("ductus::Tr", "exclamation mark")},
                                                   {"?", QT_TRANSLATE_NOOP("ductus::Tr", "question mark")},
                                                   {"-", QT_TRANSLATE_NOOP("ductus::Tr", "hyphen")},
                                                   {"–", QT_TRANSLATE_NOOP("ductus::Tr", "en dash")},
                                                   {"—", QT_TRANSLATE_NOOP("ductus::Tr", "em dash")},
                                                   {"…", QT_TRANSLATE_NOOP("ductus::Tr", "ellipsis")},
                                                   {"(", QT_TRANSLATE_NOOP("ductus::Tr", "opening bracket")},
                                                   {")", QT_TRANSLATE_NOOP("ductus::Tr", "closing bracket")},
                                                   {"\"", QT_TRANSLATE_NOOP("ductus::Tr", "double quote")},
                                                   {"'", QT_TRANSLATE_NOOP("ductus::Tr", "single quote")},
                                                   {"/", QT_TRANSLATE_NOOP("ductus::Tr", "slash")},
                                                   {"&", QT_TRANSLATE_NOOP("ductus::Tr", "ampersand")},
                                                   {"*", QT_TRANSLATE_NOOP("ductus::Tr", "asterisk")},
                                                   {"،", QT_TRANSLATE_NOOP("ductus::Tr", "Arabic comma")}};
    const char* const name = names.value(text);
    return name ? Tr::tr(name) + u' ' + text : text;
}

TextUnits::TextUnits(const Document& document, Layout layout, UnitKind kind) {
    const MappedText analysed = normalise_mapped(document.text, document.exclusions, layout);
    copies.text = analysed.text;
    const std::vector<Span> sentences = kind == UnitKind::Sentence ? split_sentences(copies.text) : std::vector<Span>();
    QHash<QString, int> numbers;
    for (const Token& token : tokenise(copies.text)) {
        const QString folded = token.in(copies.text).toString().toCaseFolded();
        families.push_back(family_of(token, folded));
        const auto sentence = std::ranges::upper_bound(sentences, token.span.start, {}, &Span::end);
        const Span whole = sentence != sentences.end() ? *sentence : token.span;
        const QString key = kind == UnitKind::Word ? folded : QString::number(whole.start);
        if (!numbers.contains(key)) {
            numbers.insert(key, int(units.size()));
            const QString text = copies.text.sliced(whole.start, whole.length());
            units.push_back(
                {text, unit_label(text), kind == UnitKind::Sentence ? Family::SentenceShape : families.back()});
        }
        ExplainedUnit& unit = units[numbers[key]];
        // A word that is capitalised only where it opens a sentence is shown in small letters.
        if (kind == UnitKind::Word && token.kind == TokenKind::Word && token.in(copies.text) == folded)
            unit.text = unit.label = folded;
        unit.spans.push_back(analysed.source_of(token.span));
        copies.pieces.push_back({token.span, numbers[key]});
    }
    if (units.empty())
        throw Error(Tr::tr("The document %1 has no text left to explain.").arg(document.id));
}

void require_samples(int samples, std::size_t units) {
    constexpr int least = 20;
    const auto most = int(std::min<std::size_t>(1'000'000, 500'000'000 / units));
    if (samples < least || samples > most)
        throw Error(Tr::tr("A text of %1 units can be explained with %2 to %3 samples, not %4. Choose another number, "
                           "or larger units.")
                        .arg(units)
                        .arg(least)
                        .arg(most)
                        .arg(samples));
}

Explanation explanation_of(const Subject& subject, Explainer explainer, std::vector<ExplainedUnit> units,
                           const Progress& progress) {
    Explanation explanation{.document = subject.document.id, .author = subject.author, .explainer = explainer};
    const QString text = analysed_text(subject.document, subject.layout);
    explanation.output = subject.model.score({&text, 1}, progress.silent()).overall(0, subject.candidate);
    std::map<Family, double> families;
    for (const ExplainedUnit& unit : units)
        families[unit.family] += unit.weight;
    for (const auto& [family, weight] : families)
        explanation.families.push_back({family, weight});
    std::ranges::stable_sort(units, std::greater(), [](const ExplainedUnit& unit) { return std::abs(unit.weight); });
    explanation.units = std::move(units);
    return explanation;
}

} // namespace ductus

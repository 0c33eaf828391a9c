#include "core/explain/explanation.h"

#include "core/base/tr.h"

#include <QLocale>

namespace ductus {
namespace {

constexpr std::array<std::pair<const char*, const char*>, 8> family_names{{
    {"function_words", QT_TRANSLATE_NOOP("ductus::Tr", "Words with no topic")},
    {"content_words", QT_TRANSLATE_NOOP("ductus::Tr", "Other words")},
    {"spelling", QT_TRANSLATE_NOOP("ductus::Tr", "Spelling and word parts")},
    {"punctuation", QT_TRANSLATE_NOOP("ductus::Tr", "Punctuation")},
    {"numbers", QT_TRANSLATE_NOOP("ductus::Tr", "Numbers")},
    {"sentence_shape", QT_TRANSLATE_NOOP("ductus::Tr", "Sentence shape")},
    {"measures", QT_TRANSLATE_NOOP("ductus::Tr", "Named features")},
    {"absent", QT_TRANSLATE_NOOP("ductus::Tr", "Absent habits")},
}};

} // namespace

QString family_key(Family family) {
    return QString::fromLatin1(family_names.at(std::size_t(family)).first);
}
QString family_label(Family family) {
    return Tr::tr(family_names.at(std::size_t(family)).second);
}

std::vector<FamilyWeight> family_weights(const Explanation& explanation) {
    std::vector<FamilyWeight> weights = explanation.families;
    std::ranges::stable_sort(weights, std::greater(),
                             [](const FamilyWeight& family) { return std::abs(family.weight); });
    return weights;
}

QString estimate_statement(const EstimateCheck& check) {
    return Tr::tr("The encoder's part of each sample's score is only estimated: on %1 samples that were also scored in "
                  "full, the typical error was %2, where scores typically vary by %3.")
        .arg(QLocale().toString(check.samples), QLocale().toString(check.error, 'f', 2),
             QLocale().toString(check.spread, 'f', 2));
}

QString reliability(const Explanation& explanation) {
    const auto percent = [](std::optional<double> share) { return qRound(100 * share.value_or(0)); };
    if (explanation.samples == 0)
        return explanation.absent_share
                   ? Tr::tr("The SHAP values are exact. Habits that are absent from the text carry %1% of the weight.")
                         .arg(percent(explanation.absent_share))
                   : Tr::tr("The SHAP values are exact.");
    const QString samples = QLocale().toString(explanation.samples);
    if (!explanation.stability)
        return Tr::tr("This is an early estimate, from %1 samples. It will change.").arg(samples);
    const QString stability =
        (explanation.stability_from_halves ? Tr::tr("The two halves of the samples share %1% of their strongest units.")
                                           : Tr::tr("A second seed finds %1% of the same strongest units."))
            .arg(percent(explanation.stability));
    if (explanation.explainer == Explainer::Lime) {
        QStringList sentences{Tr::tr("LIME's fit explains %1% of how the score varied over %2 samples. %3")
                                  .arg(percent(explanation.fit))
                                  .arg(samples, stability)};
        if (explanation.estimate)
            sentences << estimate_statement(*explanation.estimate);
        if (explanation.estimate && explanation.estimate->is_poor())
            sentences << Tr::tr("That error is large, so prefer SHAP here.");
        return sentences.join(u' ');
    }
    double largest_error = 0;
    for (const ExplainedUnit& unit : explanation.units)
        largest_error = std::max(largest_error, unit.standard_error.value_or(0));
    return Tr::tr("The SHAP values are estimated from %1 samples; their largest standard error is %2. %3")
        .arg(samples, QLocale().toString(largest_error, 'g', 2), stability);
}

} // namespace ductus

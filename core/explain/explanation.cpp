#include "core/explain/explanation.h"

#include "core/base/tr.h"

namespace ductus {
namespace {

constexpr std::array<std::pair<const char*, const char*>, 7> family_names{{
    {"function_words", QT_TRANSLATE_NOOP("ductus::Tr", "Function words")},
    {"content_words", QT_TRANSLATE_NOOP("ductus::Tr", "Other words")},
    {"spelling", QT_TRANSLATE_NOOP("ductus::Tr", "Spelling and word parts")},
    {"punctuation", QT_TRANSLATE_NOOP("ductus::Tr", "Punctuation")},
    {"numbers", QT_TRANSLATE_NOOP("ductus::Tr", "Numbers")},
    {"sentence_shape", QT_TRANSLATE_NOOP("ductus::Tr", "Sentence shape")},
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

QString reliability(const Explanation& explanation) {
    const auto percent = [](std::optional<double> share) { return qRound(100 * share.value_or(0)); };
    if (explanation.explainer == Explainer::Lime)
        return Tr::
            tr("LIME's fit explains %1% of how the score varied over %2 samples, and a second seed finds %3% of the "
               "same strongest units.")
                .arg(percent(explanation.fit))
                .arg(explanation.samples)
                .arg(percent(explanation.stability));
    if (explanation.samples == 0)
        return Tr::tr("The SHAP values are exact. Habits that are absent from the text carry %1% of the weight.")
            .arg(percent(explanation.absent_share));
    double largest_error = 0;
    for (const ExplainedUnit& unit : explanation.units)
        largest_error = std::max(largest_error, unit.standard_error.value_or(0));
    return Tr::tr("The SHAP values are estimated from %1 samples; their largest standard error is %2.")
        .arg(explanation.samples)
        .arg(largest_error, 0, 'g', 2);
}

} // namespace ductus

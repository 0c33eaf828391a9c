#include "core/presentation/wording/strength.h"

#include "core/base/tr.h"
#include "core/evaluation/wording.h"
#include "core/presentation/tables/cells.h"
#include "core/presentation/wording/finding_text.h"
#include "core/statistics/summaries.h"

#include <algorithm>
#include <cmath>

namespace ductus {
namespace {

QString withheld_label(Reason reason) {
    return Tr::tr("none given (%1)").arg(reason_label(reason));
}

} // namespace

int scale_step(const Verification& verification) {
    return scale_step(verification.log10_lr.value_or(0), verification.scale);
}

bool has_ratio(const DocumentFindings& findings) {
    return std::ranges::any_of(findings.verifications,
                               [](const Verification& one) { return one.log10_lr.has_value(); });
}

QString strength_label(const Verification& verification) {
    if (!verification.log10_lr)
        return withheld_label(verification.reason);
    const int step = scale_step(verification);
    QString words = step_words(step, verification.scale);
    if (step == 0)
        return words;
    // Never "for" or "against" a person: in court, evidence against someone is evidence that they did it.
    return (step > 0 ? Tr::tr("%1 that %2 wrote it") : Tr::tr("%1 that someone other than %2 wrote it"))
        .arg(words, verification.author);
}

QString strength_label(const SeriesLink& link) {
    if (!link.log10_lr)
        return withheld_label(link.reason);
    const int step = scale_step(*link.log10_lr, link.scale);
    QString words = step_words(step, link.scale);
    if (step == 0)
        return words;
    return (step > 0 ? Tr::tr("%1 for one writer") : Tr::tr("%1 for two writers")).arg(words);
}

QString ratio_line(const Verification& verification) {
    QString line = strength_label(verification);
    if (scale_step(verification) == 0)
        line = Tr::tr("%1: %2").arg(verification.author, line);
    return verification.log10_lr ? Tr::tr("%1 (ratio %2)").arg(line, ratio_cell(*verification.log10_lr).text) : line;
}

QString result_label(const PastFinding& past) {
    if (past.timeline)
        return statement(*past.timeline);
    if (!past.attribution)
        return past.verification ? ratio_line(*past.verification) : QString();
    const Attribution& attribution = *past.attribution;
    QStringList parts{outcome_label(attribution, {})};
    if (!attribution.decision && has_ranking(attribution))
        parts.append(Tr::tr("%1 ranked first").arg(attribution.ranking.front().author));
    if (!attribution.concerns.empty())
        parts.append(concerns_label(attribution.concerns));
    if (attribution.closed)
        parts.append(Tr::tr("assuming that a candidate wrote it"));
    return parts.join("; ");
}

std::optional<MisleadingRates> misleading_rates(const LengthValidation& length, const QString& scale) {
    const std::vector<double>& same = length.same_author_log_lrs;
    const std::vector<double>& different = length.different_author_log_lrs;
    if (same.empty() || different.empty())
        return std::nullopt;
    const double least = std::log10(verbal_scale(scale).at(1).from);
    MisleadingRates rates{double(different.end() - std::ranges::lower_bound(different, least)) /
                              double(different.size()),
                          double(std::ranges::upper_bound(same, -least) - same.begin()) / double(same.size())};
    if (length.ratios.different_writers > 0)
        rates.false_support_limit = wilson_interval(rates.false_support, length.ratios.different_writers).second;
    return rates;
}

} // namespace ductus

#pragma once

#include "core/evaluation/validation.h"
#include "core/presentation/findings.h"

namespace ductus {

// How the report words and counts likelihood ratios.

/// The place of its ratio on its own scale, or 0 where there is no ratio.
int scale_step(const Verification& verification);

bool has_ratio(const DocumentFindings& findings);

/// Such as "moderate support that Ada wrote it", or why there is no ratio.
QString strength_label(const Verification& verification);
QString strength_label(const SeriesLink& link);
/// Such as "moderate support that Ada wrote it (ratio 40)". It always names the candidate.
QString ratio_line(const Verification& verification);
/// The result of an attribution, a verification or a timeline, in one line.
QString result_label(const PastFinding& past);

/// The shares of held-out trials in which a ratio gave some support to the wrong proposition.
struct MisleadingRates {
    /// Texts by someone else, where it favoured the candidate.
    double false_support = 0;
    /// The candidate's own texts, where it favoured the alternative.
    double false_doubt = 0;
    /// The upper end of the 95% interval of `false_support`, where each writer counts as one trial: their texts are
    /// not independent. None if the number of writers is unknown.
    std::optional<double> false_support_limit;
};
std::optional<MisleadingRates> misleading_rates(const LengthValidation& length, const QString& scale);

} // namespace ductus

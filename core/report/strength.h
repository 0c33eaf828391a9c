#pragma once

#include "core/report/report.h"

namespace ductus {

// How the report words and counts likelihood ratios.

/// The ratio's place on its verbal scale: 0 supports neither proposition, and below 0 the alternative.
int scale_step(double log10_lr, const QString& scale);
/// Such as "moderate support".
QString step_words(int step, const QString& scale);

/// Such as "moderate support that Ada wrote it", or why there is no ratio.
QString strength_label(const Verification& verification);
QString strength_label(const SeriesLink& link);
/// Such as "For Ada: moderate support (ratio 40)".
QString ratio_line(const Verification& verification);
/// An attribution's or a verification's result in one line.
QString result_label(const PastFinding& past);

/// The shares of held-out trials in which a ratio gave some support to the wrong proposition.
struct MisleadingRates {
    /// Texts by someone else, where it favoured the candidate.
    double false_support = 0;
    /// The candidate's own texts, where it favoured the alternative.
    double false_doubt = 0;
};
std::optional<MisleadingRates> misleading_rates(const LengthValidation& length, const QString& scale);

/// A ratio favours a candidate, though the ranking found that topic may be the cause, or that the text is unlike the
/// known writing. The two have tests of their own.
bool ranking_doubts_ratio(const DocumentFindings& findings);

/// The findings on one document that are current, yet not among `findings`: those of other models, or made on the
/// other assumption about outsiders.
std::vector<const PastFinding*> other_findings(const Report& report, const DocumentFindings& findings);
/// Whether it names someone else, or its ratio for the same candidate points the other way.
bool contradicts(const PastFinding& other, const DocumentFindings& findings);

} // namespace ductus

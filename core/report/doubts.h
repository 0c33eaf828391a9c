#pragma once

#include "core/report/report.h"

namespace ductus {

// Whom a document's findings point to, and what in the case speaks against them.

/// They are named, or a ratio gives some support that they wrote it.
bool points_to(const DocumentFindings& findings, const QString& author);
bool points_to_someone(const DocumentFindings& findings);

/// Takes away a name that the candidate's own ratio does not support, and says so in a note, so that no page shows the
/// two together. A name that rests on the examiner's assumption of a closed set can meet such a ratio.
void withdraw_unsupported_name(DocumentFindings& findings);

/// The word, if any, that alone gives over a quarter of the rise in the score of someone to whom the findings point.
/// Function words and marks do not count.
const ExplainedUnit* dominant_word(const DocumentFindings& findings);

/// A ratio points to a candidate, though the ranking found that topic may be the cause, or that the text is unlike the
/// known writing. The two have tests of their own.
bool ranking_doubts_ratio(const DocumentFindings& findings);

/// The findings on one document that are current, yet not among `findings`: those of other models, or made on the
/// other assumption about outsiders.
std::vector<const PastFinding*> other_findings(const Report& report, const DocumentFindings& findings);
/// Whether it names someone else, or its ratio for the same candidate points the other way.
bool contradicts(const PastFinding& other, const DocumentFindings& findings);

} // namespace ductus

#pragma once

#include "core/explain/subject.h"

namespace ductus {

// For a model that `has_encoder_view`, whose scores for hidden copies are estimates.

/// Encodes the document on all cores, with progress. The model remembers that, and would otherwise do it unwatched in
/// whichever thread asks first.
void encode_document(const Subject& subject, const Progress& progress);

/// Scores a few of the copies in full, fewer the longer the text, and compares those scores with `estimates`. A copy
/// counts, and is chosen, in proportion to its weight.
EstimateCheck check_estimates(const Subject& subject, const HiddenCopies& copies, std::span<const float> estimates,
                              std::span<const double> weights, const Progress& progress);

} // namespace ductus

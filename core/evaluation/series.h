#pragma once

#include "core/base/document.h"
#include "core/base/progress.h"
#include "core/evaluation/verification.h"

#include <span>

namespace ductus {

/// The strength of the evidence that two questioned documents have one author. Ratios of a series are never multiplied.
struct SeriesLink {
    QString first;
    QString second;
    int rung_words = 0;
    double score = 0;
    std::optional<double> log10_lr;
    Reason reason = Reason::NotValidated;
    TrialSummary trials;
    /// The case's verbal scale. While it is empty, the standard one applies.
    QString scale;
};

/// Compares each pair of `questioned`, calibrated on pairs of the case's known and reference documents.
std::vector<SeriesLink> link_series(std::span<const Document> questioned, std::span<const Document> background,
                                    std::uint64_t seed, const Progress& progress);

/// Throws an Error if so many documents are too few or too many to compare.
void require_series_length(std::size_t documents);

} // namespace ductus

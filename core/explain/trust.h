#pragma once

#include "core/explain/subject.h"

namespace ductus {

/// How far to trust the explanations of one score. What concerns a missing explanation is empty.
struct Trust {
    /// The score once some of the units that push most toward the candidate are hidden.
    struct Step {
        int hidden = 0;
        std::optional<double> lime;
        std::optional<double> shap;
        /// The mean and its standard error when random units are hidden, as many and covering as much of the text.
        double random = 0;
        double random_error = 0;
    };

    QString document;
    QString author;
    QString against;
    /// As in Explanation. Exact SHAP values have no stability, since no seed bears on them.
    std::optional<double> lime_fit;
    std::optional<double> lime_stability;
    std::optional<double> shap_stability;
    /// The share of their ten strongest units in the text that LIME and SHAP have in common.
    std::optional<double> agreement;
    /// Pearson's, between their weights for the units in the text.
    std::optional<double> correlation;
    /// From nothing hidden upward.
    std::vector<Step> deletion;
    /// As in Explanation. The scores of `deletion` are never estimates.
    std::optional<EstimateCheck> lime_estimate;
};

/// At least one of `lime` and `shap` must be given, made for `subject` with `options`.
Trust measure_trust(const Subject& subject, const ExplainOptions& options, const std::optional<Explanation>& lime,
                    const std::optional<Explanation>& shap, const Progress& progress);

/// The measurements, a sentence each.
QStringList trust_statements(const Trust& trust);
/// A sentence for each measurement that is too poor to rely on.
QStringList trust_warnings(const Trust& trust);

} // namespace ductus

#pragma once

#include "core/base/document.h"
#include "core/explain/explanation.h"
#include "core/methods/model.h"
#include "core/text/normalise.h"

namespace ductus {

/// What is explained: one candidate's score for one document. All three must outlive it.
struct Subject {
    const Model& model;
    const Document& document;
    int candidate = 0;
    QString author;
    Layout layout = Layout::Ignored;
};

/// What is hidden together: all occurrences of a word or mark, one occurrence, or one sentence.
enum class UnitKind { Word, Occurrence, Sentence };

struct ExplainOptions {
    UnitKind units = UnitKind::Word;
    int samples = 5000;
    std::uint64_t seed = 0;
};

/// Both throw an Error if the document has nothing to explain.
Explanation explain_with_lime(const Subject& subject, const ExplainOptions& options, const Progress& progress);
/// Exact where the model offers its contributions, else sampled.
Explanation explain_with_shap(const Subject& subject, const ExplainOptions& options, const Progress& progress);

/// Follows the strongest units of `shap` through a sample of `known`, the candidate's own texts among them.
ShapSummary summarise_shap(const Subject& subject, const Explanation& shap, std::span<const Document> known,
                           const Progress& progress);

} // namespace ductus

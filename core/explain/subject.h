#pragma once

#include "core/base/document.h"
#include "core/explain/explanation.h"
#include "core/methods/model.h"
#include "core/text/normalise.h"

namespace ductus {

/// What is explained: one candidate's score for one document, or its lead over a rival's. The model and the document
/// must outlive it.
struct Subject {
    const Model& model;
    const Document& document;
    int candidate = 0;
    QString author;
    Layout layout = Layout::Ignored;
    std::optional<int> rival;
    QString against;
    /// Scoring is so slow that no copy is scored twice, and none only to measure stability.
    bool slow = false;

    /// The same question about another document.
    Subject about(const Document& other) const;
    /// The model accounts for its score by places in the text.
    bool has_exact_shap() const;

    // As Model's, for the candidate less the rival.
    double score(const QString& text, const Progress& progress) const;
    std::vector<float> score_copies(const HiddenCopies& copies, const Progress& progress) const;
    /// Scores each copy as a text of its own, so nothing is estimated.
    std::vector<float> score_copies_in_full(const HiddenCopies& copies, const Progress& progress) const;
    std::optional<Contributions> contributions(const QString& text) const;
    std::optional<NamedContributions> named_contributions(const QString& text) const;
};

/// What gets one weight: all occurrences of a word or mark, one occurrence, one sentence, or, for SHAP alone, one of
/// the model's named features.
enum class UnitKind { Word, Occurrence, Sentence, Feature };

struct ExplainOptions {
    UnitKind units = UnitKind::Word;
    int samples = 5000;
    std::uint64_t seed = 0;
    /// Called on a working thread with the estimate so far, when sampling takes long. It changes no result.
    std::function<void(const Explanation&)> on_estimate;
    /// LIME's. Only the Workshop changes it, and stored findings do not record it.
    double kernel_width = 25;
};

} // namespace ductus

#pragma once

#include "core/base/document.h"
#include "core/methods/method.h"
#include "core/text/normalise.h"

namespace ductus {

/// A case's known and reference documents, made ready for training.
struct KnownWriting {
    TrainingSet set;
    /// Sorted.
    QStringList candidates;
    /// For each text.
    std::vector<int> words;
    /// Each writer's texts by date, else in import order. Candidates come first.
    std::vector<std::vector<int>> texts_by_writer;
    /// Each writer's stated genres, case-folded.
    std::vector<QStringList> genres;
    /// Reference texts with no author: each group of them counts as one writer.
    bool has_unnamed_references = false;

    int writers() const { return int(texts_by_writer.size()); }
    int reference_writers() const { return writers() - set.candidates; }
};

/// Throws an Error that says what to collect if there is nothing to compare.
void require_comparison(const QStringList& candidates, bool has_references);

/// Throws as `require_comparison` does.
KnownWriting gather_known_writing(std::span<const Document> documents, Layout layout, const Progress& progress);

} // namespace ductus

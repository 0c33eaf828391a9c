#pragma once

#include "core/evaluation/case_model.h"

namespace ductus {

/// How a finished model ranks and names whole texts by its candidates. The caller vouches that it never saw them, nor
/// others of their groups. It has no folds and no figures by length.
Validation validate_on_unseen(const CaseModel& model, std::span<const Document> documents, const Progress& progress);

/// Takes out of `documents`, and returns, the last fifth of each candidate's groups, by date or else in the given
/// order. A candidate with fewer than five groups gives up none, and a group that candidates share goes only if it is
/// among the last of each.
std::vector<Document> hold_back_latest(std::vector<Document>& documents);

} // namespace ductus

#pragma once

#include "core/base/records.h"
#include "core/evaluation/case_model.h"
#include "core/evaluation/series.h"
#include "core/workflow/workspace.h"

namespace ductus {

// An empty `model` label means the primary model, and no `ids` means every questioned document. A stale model draws no
// new conclusion. Findings are stored and logged; one that is stored and current is returned without recomputing.
// A conclusion that fails or is cancelled is logged too.

std::vector<Attribution> attribute_documents(Workspace& workspace, const QString& model, const QStringList& ids,
                                             bool closed, const Progress& progress);
/// With no `author`, each document's claimed author, or the only candidate.
std::vector<Verification> verify_documents(Workspace& workspace, const QString& model, const QStringList& ids,
                                           const QString& author, const Progress& progress);
struct Claim {
    QString document;
    QString author;
};
/// One result for each claim, all stored at once. A document may be in several.
std::vector<Verification> verify_claims(Workspace& workspace, const QString& model, const std::vector<Claim>& claims,
                                        const Progress& progress);
std::vector<SeriesLink> link_documents(Workspace& workspace, const QStringList& ids, const Progress& progress);

} // namespace ductus

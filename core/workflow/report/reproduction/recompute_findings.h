#pragma once

#include "core/casefile/findings.h"
#include "core/workflow/report/reproduction/rebuild_models.h"

namespace ductus {

/// The findings are current, and all are from one model or from none.
void reproduce_findings(Workspace& view, std::span<const StoredFinding> findings, Rebuilt model, double tolerance,
                        Reproduction& reproduction, const Progress& progress);

} // namespace ductus

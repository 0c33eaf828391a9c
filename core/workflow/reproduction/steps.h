#pragma once

#include "core/casefile/findings.h"
#include "core/workflow/reproduction/reproduction.h"
#include "core/workflow/store.h"

namespace ductus {

// Each step adds to `reproduction`. `view` is a read-only opening of the case that finds no stored result.

void reproduce_documents(const Workspace& view, Reproduction& reproduction, const Progress& progress);

/// Trains the model again and compares the two. If that could be done, it returns true, and `view` uses the new model
/// in place of the stored one.
bool reproduce_model(Workspace& view, const StoredModel& model, Reproduction& reproduction, const Progress& progress);

/// The findings are current, and all are from one model or from none. `is_rebuilt`: that model was trained again.
void reproduce_findings(Workspace& view, std::span<const StoredFinding> findings, bool is_rebuilt,
                        Reproduction& reproduction, const Progress& progress);

} // namespace ductus

#pragma once

#include "core/casefile/findings.h"
#include "core/workflow/report/reproduction/rebuild_models.h"

namespace ductus {

/// Whether both environments had an encoder, and may have got other bits from it.
bool encodes_differently(const QString& environment, const QString& other);

/// The tolerance for what an encoder computed in that other environment. `reproduction` records that it was used.
double widen_for_encoder(Reproduction& reproduction, const QString& environment);

/// The findings of `model`, by how far their figures may deviate.
std::map<double, std::vector<StoredFinding>> findings_by_tolerance(const Workspace& view, const StoredModel& model,
                                                                   Rebuilt rebuilt,
                                                                   std::span<const StoredFinding> findings,
                                                                   Reproduction& reproduction);

} // namespace ductus

#pragma once

#include "core/ingest/screening/screening.h"

namespace ductus {

/// Whether the remedy needs no judgement: it decides nothing about who wrote what, and hides no finding.
bool has_safe_remedy(const Concern& concern);

} // namespace ductus

#pragma once

#include "core/report/blocks.h"
#include "ui/pdf/page_flow.h"

namespace ductus {

/// Sets a questioned text with its highlights, its greyed exclusions, and a key to the colours.
void place_evidence(PageFlow& flow, const block::Evidence& evidence);

} // namespace ductus

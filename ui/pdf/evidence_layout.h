#pragma once

#include "core/report/blocks.h"
#include "ui/pdf/page_flow.h"

namespace ductus {

/// Sets a questioned text with its highlights, its struck-out exclusions, and a key to the colours.
void place_evidence(PageFlow& flow, const block::Evidence& evidence);

/// Sets concordance lines with their matches one below the other.
void place_lines(PageFlow& flow, const block::Lines& block);

} // namespace ductus

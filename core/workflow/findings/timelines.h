#pragma once

#include "core/evaluation/timeline.h"
#include "core/workflow/workspace.h"

namespace ductus {

/// Takes the documents in the order of their dates or, if none has a date, of their import. It needs no model, and is
/// stored and logged like any other conclusion.
Timeline trace_timeline(Workspace& workspace, const TimelineRequest& request, const Progress& progress);

} // namespace ductus

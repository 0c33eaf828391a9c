#pragma once

#include "core/base/records.h"
#include "ui/jobs/open_case.h"

namespace ductus {

/// A case's contents at a glance.
struct CaseOverview {
    int exhibits = 0;
    int candidates = 0;
    int known = 0;
    int questioned = 0;
    int reference = 0;
    int unassigned = 0;
    int models = 0;
    bool primary_is_stale = false;
    /// The primary model, if it was trained under earlier rules.
    std::optional<ModelRecord> earlier_primary;
};

CaseOverview case_overview(const Workspace& workspace);

struct NextStep {
    QString title;
    QString advice;
    QString action;
    /// None: import.
    std::optional<OpenCase::Page> page;
};

NextStep next_step(const CaseOverview& overview);

} // namespace ductus

#pragma once

#include "core/report/report.h"
#include "core/workflow/workspace.h"

namespace ductus {

/// With no documents chosen, this many get a section of their own; the summary holds all.
constexpr int default_detailed_documents = 20;

struct ReportRequest {
    /// Empty: the primary model.
    QString model;
    /// Each gets a section with its explanations. Empty: every questioned document.
    QStringList documents;
    /// The examiner assumes that the author is one of the candidates.
    bool closed = false;
};

/// Each document's attribution, with the likelihood ratios that go with it (see `authors_to_weigh`), and no detail.
std::vector<DocumentFindings> gather_findings(Workspace& workspace, const ReportRequest& request,
                                              const Progress& progress);

/// Makes the findings that are still missing, which are stored and logged like any other. Refuses a stale model.
Report gather_report(Workspace& workspace, const ReportRequest& request, const Progress& progress);

/// Records in the audit log that `report` was written to `path` as a file with this hash.
void log_report(Workspace& workspace, const Report& report, const QString& path, const QString& sha256);

} // namespace ductus

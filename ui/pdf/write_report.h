#pragma once

#include "core/workflow/reporting.h"

namespace ductus {

struct WrittenReport {
    /// Absolute.
    QString path;
    QString sha256;
    int pages = 0;
    /// In the summary, and of those with a section of their own.
    int documents = 0;
    int detailed = 0;
};

/// Gathers the report, writes the whole PDF or nothing, and logs the export. A file at `path` is refused unless
/// `replace` is set, and the case file always is.
///
/// It needs a QApplication, which may be offscreen. Call it on the GUI thread, or on a worker while the GUI thread runs
/// its event loop: plots are widgets, so each is drawn there in one short step.
WrittenReport write_report(Workspace& workspace, const ReportRequest& request, const QString& path, bool replace,
                           const Progress& progress);

} // namespace ductus

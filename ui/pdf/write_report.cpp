#include "ui/pdf/write_report.h"

#include "core/base/sha256.h"
#include "core/report/save_file.h"
#include "ui/pdf/render_report.h"

#include <QFileInfo>

namespace ductus {

WrittenReport write_report(Workspace& workspace, const ReportRequest& request, const QString& path, bool replace,
                           const Progress& progress) {
    const QFileInfo target(path);
    if (target.exists() && target == QFileInfo(workspace.path()))
        throw Error(Tr::tr("%1 is the case file. Choose another name for the report.").arg(path));
    check_target(path, replace);

    const Report report = gather_report(workspace, request, progress.part(0, 0.7));
    const RenderedReport rendered =
        render_report(compose_report(report), progress.part(0.7, 1, Tr::tr("Setting the pages")));
    progress.check();
    save_file(path, rendered.pdf, replace);

    const auto detailed = std::ranges::count_if(report.findings, [](const auto& found) { return bool(found.detail); });
    WrittenReport written{target.absoluteFilePath(), sha256(rendered.pdf), rendered.pages, int(report.findings.size()),
                          int(detailed)};
    log_report(workspace, report, written.path, written.sha256);
    return written;
}

} // namespace ductus

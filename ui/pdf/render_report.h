#pragma once

#include "core/base/progress.h"
#include "core/report/compose.h"

namespace ductus {

// All write in the installed language, and have the same rule for threads as `write_report`.

struct RenderedReport {
    QByteArray pdf;
    int pages = 0;
};

/// As PDF/A, with the plots as vectors.
RenderedReport render_report(const ComposedReport& report, const Progress& progress, Paper paper = Paper::A4);

/// Its `blocks` as one picture with no page breaks. Throws an Error if they fill more than about 18 pages.
QByteArray render_png(const ComposedReport& report, const Progress& progress);

/// The same content as one HTML file, which runs no script and loads nothing.
QByteArray render_html(const ComposedReport& report, const Progress& progress);

} // namespace ductus

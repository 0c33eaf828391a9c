#pragma once

#include "core/base/progress.h"
#include "core/report/compose.h"

namespace ductus {

struct RenderedReport {
    QByteArray pdf;
    int pages = 0;
};

/// Sets the report on A4, with its plots as vectors. It has the same rule for threads as `write_report`.
RenderedReport render_report(const ComposedReport& report, const Progress& progress);

} // namespace ductus

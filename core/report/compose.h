#pragma once

#include "core/report/blocks.h"
#include "core/report/report.h"

namespace ductus {

/// A report in words, tables and figures, ready for any layout.
struct ComposedReport {
    QString title;
    /// Identifies the case on every page.
    QString reference;
    std::vector<block::Any> blocks;
};

ComposedReport compose_report(const Report& report);

} // namespace ductus

#pragma once

#include "core/base/progress.h"
#include "core/report/compose.h"
#include "ui/plots/chart_drawing.h"

#include <map>

namespace ductus {

using ReportCharts = std::map<const Figure*, ChartDrawing>;

/// In a chart's pixels: the width of a row of figures, and the gap between two.
inline constexpr int figure_row_width = 764;
inline constexpr int figure_gap = 32;

/// Draws every figure of `report`. Call it on the GUI thread, or on a worker while the GUI thread runs its event loop:
/// plots are widgets, so each is drawn there in one short step.
ReportCharts draw_report_charts(const ComposedReport& report, const Progress& progress);

} // namespace ductus

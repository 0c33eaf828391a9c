#include "ui/pdf/report_charts.h"

#include "ui/plots/plot_view.h"

#include <future>

namespace ductus {
namespace {

QSize chart_size(const block::Figures& row) {
    const int count = int(row.figures.size());
    QSize size((figure_row_width - (count - 1) * figure_gap) / count, 0);
    for (const Figure& figure : row.figures)
        size.setHeight(std::max(size.height(), natural_height(figure.chart, size.width())));
    return size;
}

// A blocking connection would deadlock when the GUI thread cancels this job and waits for it, so the worker polls.
ChartDrawing draw_on_gui_thread(const Chart& chart, QSize size, const Progress& progress) {
    progress.check();
    const auto task =
        std::make_shared<std::packaged_task<ChartDrawing()>>([chart, size] { return draw_chart(chart, size); });
    std::future<ChartDrawing> drawing = task->get_future();
    QMetaObject::invokeMethod(QCoreApplication::instance(), [task] { (*task)(); });
    while (drawing.wait_for(std::chrono::milliseconds(20)) != std::future_status::ready)
        progress.check();
    return drawing.get();
}

} // namespace

ReportCharts draw_report_charts(const ComposedReport& report, const Progress& progress) {
    ReportCharts charts;
    for (std::size_t i = 0; i < report.blocks.size(); ++i) {
        progress.report(double(i) / double(report.blocks.size()));
        if (const auto* row = std::get_if<block::Figures>(&report.blocks[i]))
            for (const Figure& figure : row->figures)
                charts[&figure] = draw_on_gui_thread(figure.chart, chart_size(*row), progress);
    }
    return charts;
}

} // namespace ductus

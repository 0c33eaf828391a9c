#include "ui/plots/figure_panel.h"

#include "core/base/error.h"
#include "core/report/save_file.h"
#include "ui/plots/data_view.h"
#include "ui/plots/plot_view.h"
#include "ui/plots/save_dialog.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/table.h"
#include "ui/widgets/theme.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QMenu>
#include <QPushButton>
#include <QSplitter>
#include <QStackedWidget>

namespace ductus {
namespace {

/// Beside a plot there is little room: numbers get what they need, and names share the rest.
void pack_columns(Table& view, const DataTable& data) {
    QHeaderView& header = *view.horizontalHeader();
    const auto is_number = [&](int column) { return !data.rows.empty() && data.rows.front()[column].number; };
    header.setStretchLastSection(false);
    for (int column = 0; column < data.headers.size(); ++column) {
        const bool is_packed = column > 0 && is_number(column);
        header.setSectionResizeMode(column, is_packed ? QHeaderView::Interactive : QHeaderView::Stretch);
        if (is_packed)
            header.resizeSection(column, std::max(static_cast<QAbstractItemView&>(view).sizeHintForColumn(column),
                                                  view.fontMetrics().horizontalAdvance(data.headers[column]) + 20));
    }
}

} // namespace

FigurePanel::FigurePanel(QWidget* parent)
    : QWidget(parent), stack_(new QStackedWidget), message_(muted_label()),
      plot_(named(new PlotView, "plot", tr("Plot"))), table_(named(new Table, "plot_table", tr("The plot's values"))),
      caption_(muted_label()), export_(make_button(tr("Export"), "export_figure")), banner_(new Banner) {
    auto* halves = new QSplitter;
    halves->setChildrenCollapsible(false);
    halves->addWidget(plot_);
    halves->addWidget(table_);
    halves->setSizes({6000, 4000});
    table_->setMinimumHeight(80);
    message_->setAlignment(Qt::AlignCenter);
    stack_->addWidget(message_);
    stack_->addWidget(halves);

    auto* menu = new QMenu(export_);
    const auto offer = [&](FigureFormat format, const QString& suffix, const QString& kind) {
        QAction* action =
            menu->addAction(tr("%1…").arg(kind), this, [=, this] { ask_where_to_export(format, suffix, kind); });
        action->setObjectName("export_" + suffix);
    };
    offer(FigureFormat::Png, "png", tr("PNG picture"));
    offer(FigureFormat::Pdf, "pdf", tr("PDF drawing"));
    offer(FigureFormat::Csv, "csv", tr("CSV table"));
    export_->setMenu(menu);
    export_->setProperty("opens_menu", true);

    auto* foot = new QHBoxLayout;
    foot->addWidget(caption_, 1);
    foot->addWidget(export_, 0, Qt::AlignBottom);
    QVBoxLayout* layout = flush_layout(this);
    layout->setSpacing(4);
    layout->addWidget(banner_);
    layout->addWidget(stack_, 1);
    layout->addLayout(foot);

    connect(plot_, &PlotView::hovered, this, &FigurePanel::announce);
    connect(table_, &Table::selection_changed, this, [this] {
        plot_->light_row(table_->selected_row());
        announce(table_->selected_row());
    });
    show_message({});
}

void FigurePanel::show_figure(Figure figure) {
    figure_ = std::move(figure);
    plot_->set_chart(figure_->chart);
    plot_->setAccessibleName(figure_->title);
    show_data(*table_, figure_->table);
    pack_columns(*table_, figure_->table);
    caption_->setText(figure_->caption);
    export_->show();
    stack_->setCurrentIndex(1);
}

void FigurePanel::show_message(const QString& message) {
    figure_.reset();
    plot_->set_chart({});
    table_->set({}, {});
    caption_->clear();
    export_->hide();
    message_->setText(message);
    stack_->setCurrentWidget(message_);
}

void FigurePanel::point_at(int offset) {
    if (!figure_ || figure_->spans.empty())
        return;
    const auto holds = [offset](const Span& span) { return span.start <= offset && offset < span.end; };
    const auto found = std::ranges::find_if(
        figure_->spans, [&](const std::vector<Span>& spans) { return std::ranges::any_of(spans, holds); });
    // The selection follows the pointer here, and must not be announced back to the text.
    const QSignalBlocker quiet(this);
    if (found == figure_->spans.end())
        table_->clearSelection();
    else
        table_->select_row(int(found - figure_->spans.begin()));
}

void FigurePanel::announce(int row) {
    const bool has_spans = figure_ && row >= 0 && row < std::ssize(figure_->spans);
    emit pointed(has_spans ? figure_->spans[row] : std::vector<Span>());
}

void FigurePanel::ask_where_to_export(FigureFormat format, const QString& suffix, const QString& kind) {
    if (!figure_)
        return;
    ask_where_to_save(this, figure_->name, suffix, kind, [this, format, figure = *figure_](const SaveTarget& target) {
        const Outcome outcome = attempt([&] { save_file(target.path, figure_file(figure, format), target.replace); });
        if (outcome.status == Outcome::Status::Failed)
            banner_->show_error(outcome.message);
        else
            banner_->clear();
    });
}

} // namespace ductus

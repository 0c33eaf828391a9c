#pragma once

#include "ui/plots/figure_file.h"

#include <QWidget>

class QLabel;
class QStackedWidget;

namespace ductus {

class Banner;
class ExportButton;
class PlotView;
class Table;

/// A plot with its table beside it, its caption, and its Export menu.
class FigurePanel : public QWidget {
    Q_OBJECT

public:
    explicit FigurePanel(QWidget* parent = nullptr);

    void show_figure(Figure figure);
    /// Shows `message` in place of any figure.
    void show_message(const QString& message);
    const std::optional<Figure>& figure() const { return figure_; }

    /// Lights up the habit that occurs at this offset of the explained document; -1 for none.
    void point_at(int offset);

signals:
    /// The user points at, or has selected, the habit that occurs here; no spans if at none.
    void pointed(const std::vector<ductus::Span>& spans);
    /// The user has clicked this row of the figure, in the plot or the table, or pressed Enter on it.
    void clicked(int row);

private:
    void make_plot_and_table();
    /// Without announcing it; -1 for none.
    void select_row(int row);
    void click_selected_row();
    void announce(int row);

    std::optional<Figure> figure_;
    QStackedWidget* stack_;
    QLabel* message_;
    PlotView* plot_ = nullptr;
    Table* table_ = nullptr;
    QLabel* caption_;
    Banner* banner_;
    ExportButton* export_;
};

} // namespace ductus

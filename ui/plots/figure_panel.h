#pragma once

#include "ui/plots/figure_file.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QStackedWidget;

namespace ductus {

class Banner;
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

private:
    void announce(int row);
    void ask_where_to_export(FigureFormat format, const QString& suffix, const QString& kind);

    std::optional<Figure> figure_;
    QStackedWidget* stack_;
    QLabel* message_;
    PlotView* plot_;
    Table* table_;
    QLabel* caption_;
    QPushButton* export_;
    Banner* banner_;
};

} // namespace ductus

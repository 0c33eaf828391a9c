#pragma once

#include "ui/plots/figure_file.h"

#include <QPushButton>

namespace ductus {

class Banner;

/// Asks for a file and writes `table` to it as CSV. A failure appears in `banner`.
void export_table(QWidget* parent, const QString& suggested_name, DataTable table, Banner& banner);

/// The Export menu of a plot or table. Files that cannot be written are reported in `banner`.
class ExportButton : public QPushButton {
    Q_OBJECT

public:
    ExportButton(const char* name, Banner& banner);

    /// Gives what is on show when the user chooses; nothing if there is nothing.
    using Source = std::function<std::optional<Figure>()>;
    /// Offers PNG, PDF and CSV.
    void offer_figure(const Source& source);
    /// `kind` names the menu's item and the type of file.
    void offer(FigureFormat format, const QString& kind, const QString& action_name, const Source& source);

private:
    Banner& banner_;
};

} // namespace ductus

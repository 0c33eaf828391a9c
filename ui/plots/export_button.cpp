#include "ui/plots/export_button.h"

#include "core/base/error.h"
#include "core/report/save_file.h"
#include "ui/plots/save_dialog.h"
#include "ui/widgets/banner.h"

#include <QMenu>

namespace ductus {

ExportButton::ExportButton(const char* name, Banner& banner) : QPushButton(tr("Export")), banner_(banner) {
    setObjectName(QLatin1String(name));
    setMenu(new QMenu(this));
    setProperty("opens_menu", true);
}

void ExportButton::offer_figure(const Source& source) {
    offer(FigureFormat::Png, tr("PNG picture"), "export_png", source);
    offer(FigureFormat::Pdf, tr("PDF drawing"), "export_pdf", source);
    offer(FigureFormat::Csv, tr("CSV table"), "export_csv", source);
}

void ExportButton::offer(FigureFormat format, const QString& kind, const QString& action_name, const Source& source) {
    const auto save = [this, format](const Figure& figure, const SaveTarget& target) {
        const Outcome outcome = attempt([&] { save_file(target.path, figure_file(figure, format), target.replace); });
        if (outcome.status == Outcome::Status::Failed)
            banner_.show_error(outcome.message);
        else
            banner_.clear();
    };
    const auto ask = [=, this] {
        const QString suffix = format == FigureFormat::Png ? "png" : format == FigureFormat::Pdf ? "pdf" : "csv";
        if (const std::optional<Figure> figure = source())
            ask_where_to_save(parentWidget(), figure->name, suffix, kind, std::bind_front(save, *figure));
    };
    menu()->addAction(tr("%1…").arg(kind), this, ask)->setObjectName(action_name);
}

} // namespace ductus

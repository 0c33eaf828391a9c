#include "ui/widgets/file_dialogs.h"

#include "core/base/tr.h"

#include <QDropEvent>
#include <QFileDialog>
#include <QMimeData>

namespace ductus {
namespace {

constexpr QLatin1String case_suffix(".ductus");

QString case_file_filter() {
    return Tr::tr("Ductus cases (*%1)").arg(case_suffix);
}

} // namespace

bool has_case_suffix(const QString& path) {
    return path.endsWith(case_suffix, Qt::CaseInsensitive);
}

QStringList accept_dropped_files(QDropEvent& event) {
    QStringList paths;
    for (const QUrl& url : event.mimeData()->urls())
        if (url.isLocalFile())
            paths.append(url.toLocalFile());
    // Never the proposed action, which may be a move: the file manager would then delete the evidence.
    event.setDropAction(Qt::CopyAction);
    event.setAccepted(!paths.isEmpty() && event.dropAction() == Qt::CopyAction);
    return paths;
}

QString ask_for_case(QWidget* parent, const QString& title) {
    return QFileDialog::getOpenFileName(parent, title, {}, case_file_filter() + ";;" + Tr::tr("All files (*)"));
}

QString ask_for_new_case(QWidget* parent, const QString& title, const QString& suggested_name) {
    const QString path = ask_for_new_file(parent, title, suggested_name + case_suffix, case_file_filter());
    return path.isEmpty() || has_case_suffix(path) ? path : path + case_suffix;
}

QString ask_for_new_file(QWidget* parent, const QString& title, const QString& suggested_name, const QString& filter) {
    return QFileDialog::getSaveFileName(parent, title, suggested_name, filter, nullptr,
                                        QFileDialog::DontConfirmOverwrite);
}

} // namespace ductus

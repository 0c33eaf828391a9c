#include "ui/widgets/file_dialogs.h"

#include "core/base/tr.h"
#include "ui/widgets/layout.h"

#include <QBoxLayout>
#include <QDropEvent>
#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QMimeData>
#include <QPushButton>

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

void ask_where_to_save(QWidget* parent, const QString& suggested_name, const QString& suffix, const QString& kind,
                       const std::function<void(const SaveTarget&)>& chosen) {
    const QString ending = '.' + suffix;
    auto* dialog = new QFileDialog(parent, Tr::tr("Export"), {}, QStringLiteral("%1 (*%2)").arg(kind, ending));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    // The dialog would ask about the name as typed, before it has its ending.
    dialog->setOption(QFileDialog::DontConfirmOverwrite);
    dialog->selectFile(suggested_name + ending);
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, [=](const QString& typed) {
        const QString path = typed.endsWith(ending, Qt::CaseInsensitive) ? typed : typed + ending;
        if (!QFileInfo::exists(path)) {
            chosen({path, false});
            return;
        }
        auto* question = new QMessageBox(QMessageBox::Question, Tr::tr("Replace the file?"),
                                         Tr::tr("%1 already exists. Replace it?").arg(path),
                                         QMessageBox::Yes | QMessageBox::No, parent);
        question->setAttribute(Qt::WA_DeleteOnClose);
        question->setTextFormat(Qt::PlainText);
        question->setDefaultButton(QMessageBox::No);
        QObject::connect(question, &QDialog::finished, parent, [=](int answer) {
            if (answer == QMessageBox::Yes)
                chosen({path, true});
        });
        question->open();
    });
    dialog->open();
}

QWidget* with_browse_button(QLineEdit* path, bool is_folder) {
    auto* row = new QWidget;
    QPushButton* browse = make_button(Tr::tr("Browse…"), "browse");
    flush_layout(row)->addLayout(row_of({path, browse}));
    row->setFocusProxy(path);
    QObject::connect(browse, &QPushButton::clicked, path, [path, is_folder] {
        const QString chosen = is_folder ? QFileDialog::getExistingDirectory(path, path->accessibleName(), path->text())
                                         : QFileDialog::getOpenFileName(path, path->accessibleName(), path->text());
        if (!chosen.isEmpty())
            path->setText(chosen);
    });
    return row;
}

} // namespace ductus

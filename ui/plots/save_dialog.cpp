#include "ui/plots/save_dialog.h"

#include "core/base/tr.h"

#include <QFileDialog>
#include <QMessageBox>

namespace ductus {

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

} // namespace ductus

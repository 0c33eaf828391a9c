#include "ui/pages/findings/export_dialog.h"

#include "core/workflow/reporting.h"
#include "ui/pages/findings/document_list.h"
#include "ui/widgets/form_dialog.h"

#include <QComboBox>
#include <QPushButton>

namespace ductus {

void ask_which_documents(QWidget* parent, const QStringList& ids, const QString& current,
                         const std::function<void(const QStringList&)>& chosen) {
    auto* dialog = new FormDialog(parent, Tr::tr("Export PDF"),
                                  Tr::tr("The report holds the conclusions, the exhibits, the method and its "
                                         "validation, and each document's highlighted text and plots. If you leave "
                                         "documents out, it says how many."),
                                  Tr::tr("Export…"));
    dialog->setObjectName("export_dialog");
    QComboBox* scope = dialog->add(Tr::tr("Report on"), new QComboBox, "export_scope");
    scope->addItem(
        ids.size() > default_detailed_documents
            ? Tr::tr("All %1 documents, with the first %2 explained").arg(ids.size()).arg(default_detailed_documents)
            : Tr::tr("All questioned documents"));
    scope->addItem(Tr::tr("The ticked documents"));
    DocumentTicks* documents = dialog->add(Tr::tr("Documents"), new DocumentTicks(ids, {current}), "export_documents");

    dialog->ask([=] { chosen(scope->currentIndex() == 0 ? QStringList() : documents->ticked()); });
    const auto follow = [=] {
        const bool all = scope->currentIndex() == 0;
        documents->setEnabled(!all);
        dialog->findChild<QPushButton*>("accept")->setEnabled(all || !documents->ticked().isEmpty());
    };
    QObject::connect(scope, &QComboBox::currentIndexChanged, dialog, follow);
    QObject::connect(documents, &QListWidget::itemChanged, dialog, follow);
    follow();
}

} // namespace ductus

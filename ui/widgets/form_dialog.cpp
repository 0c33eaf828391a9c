#include "ui/widgets/form_dialog.h"

#include "ui/widgets/banner.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layout.h"

#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

namespace ductus {

void add_form_row(QFormLayout& form, const QString& label, QWidget* field, const char* name) {
    form.addRow(label, named(field, name, label));
}

void add_fact_row(QFormLayout& form, const QString& name, QLabel* value) {
    QLabel* caption = muted_label(name);
    caption->setWordWrap(false);
    caption->setMinimumWidth(0);
    for (QLabel* label : {caption, value})
        label->setAlignment(leading_alignment() | Qt::AlignTop);
    form.addRow(caption, value);
}

FormDialog::FormDialog(QWidget* parent, const QString& title, const QString& explanation, const QString& action)
    : QDialog(parent), form_(new QFormLayout), cancel_(make_button(tr("Cancel"), "reject")),
      accept_(make_primary_button(action, "accept")) {
    setWindowTitle(title);
    setAttribute(Qt::WA_DeleteOnClose);
    QVBoxLayout* layout = page_layout(this);
    layout->setSpacing(spacing::wide);
    layout->addWidget(heading(title));
    layout->addWidget(muted_label(explanation));
    form_->setSpacing(spacing::close);
    layout->addLayout(form_);
}

QLineEdit* FormDialog::add_text(const QString& label, const char* name, const QString& text) {
    return add(label, new QLineEdit(text), name);
}

QLineEdit* FormDialog::add_file(const QString& label, const char* name) {
    auto* path = named(new QLineEdit, name, label);
    form_->addRow(label, with_browse_button(path));
    return require(path);
}

QLineEdit* FormDialog::require(QLineEdit* field) {
    required_.append(field);
    connect(field, &QLineEdit::textChanged, this, &FormDialog::update_button);
    update_button();
    return field;
}

void FormDialog::offer_no_cancel() {
    cancel_->hide();
}

void FormDialog::show_error(const QString& message) {
    auto* banner = new Banner;
    form_->insertRow(0, banner);
    banner->show_error(message);
}

void FormDialog::ask(const std::function<void()>& accepted) {
    // The buttons join the dialog last, so that the Tab key reaches the fields first.
    static_cast<QVBoxLayout*>(layout())->addLayout(row_of({nullptr, cancel_, accept_}));
    default_->setDefault(true);
    if (form_->rowCount() == 0)
        default_->setFocus();
    connect(cancel_, &QPushButton::clicked, this, &QDialog::reject);
    connect(accept_, &QPushButton::clicked, this, &QDialog::accept);
    connect(this, &QDialog::accepted, this, accepted);
    const int width = 74 * fontMetrics().averageCharWidth();
    resize(width, heightForWidth(width));
    open();
}

void FormDialog::update_button() {
    accept_->setEnabled(
        std::ranges::none_of(required_, [](const QLineEdit* field) { return field->text().trimmed().isEmpty(); }));
}

} // namespace ductus

#include "ui/widgets/empty_state.h"

#include "ui/widgets/labels.h"
#include "ui/widgets/theme.h"

#include <QPushButton>
#include <QVBoxLayout>

namespace ductus {

EmptyState::EmptyState(QWidget* parent)
    : QWidget(parent), title_(heading()), advice_(muted_label()), button_(make_primary_button({}, "empty_action")) {
    auto* column = new QVBoxLayout;
    column->setSpacing(spacing::wide);
    column->addStretch(2);
    for (QLabel* label : {title_, advice_}) {
        label->setAlignment(Qt::AlignCenter);
        column->addWidget(label);
    }
    column->addWidget(button_, 0, Qt::AlignHCenter);
    column->addStretch(3);

    auto* row = new QHBoxLayout(this);
    row->addStretch(1);
    row->addLayout(column, 3);
    row->addStretch(1);
    button_->hide();
    connect(button_, &QPushButton::clicked, this, &EmptyState::triggered);
}

void EmptyState::set(const QString& title, const QString& advice, const QString& action) {
    title_->setText(title);
    advice_->setText(advice);
    button_->setText(action);
    button_->setVisible(!action.isEmpty());
}

} // namespace ductus

#include "ui/widgets/empty_state.h"

#include "ui/widgets/labels.h"
#include "ui/widgets/layout.h"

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
    // A copy is called, since it may well set another.
    connect(button_, &QPushButton::clicked, this, [this] { std::function<void()>{act_}(); });
}

void EmptyState::set(const QString& title, const QString& advice, const QString& action, std::function<void()> act) {
    act_ = std::move(act);
    title_->setText(title);
    advice_->setText(advice);
    button_->setText(action);
    button_->setVisible(!action.isEmpty());
}

void EmptyState::set_unfinished(const Outcome& outcome, std::function<void()> retry) {
    set(outcome.status == Outcome::Status::Failed ? tr("That did not work") : tr("Cancelled"), outcome.message,
        tr("Try again"), std::move(retry));
}

} // namespace ductus

#include "ui/pages/exhibits/filter_bar.h"

#include "ui/pages/exhibits/roles.h"
#include "ui/widgets/layout.h"

#include <QCheckBox>
#include <QComboBox>
#include <QCompleter>
#include <QHBoxLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QRegularExpressionValidator>
#include <QStringListModel>

namespace ductus {
namespace {

/// A date that is half typed counts as far as it is complete: "2001-0" as "2001".
QString complete_part_of_date(const QLineEdit& field) {
    static const QRegularExpression complete(QStringLiteral(R"(^\d{4}(-\d\d){0,2})"));
    return complete.match(field.text()).captured();
}

} // namespace

FilterBar::FilterBar(QWidget* parent)
    : QWidget(parent), text_(add_field("filter_text", tr("Find"), tr("Find by name, author or title"))),
      role_(named(make_role_choice(tr("Any role"), false), "filter_role", tr("Role"))),
      sender_(add_field("filter_sender", tr("Sender"), tr("Sender"))),
      recipient_(add_field("filter_recipient", tr("Recipient"), tr("Recipient"))),
      from_(add_field("filter_from", tr("From date"), tr("From YYYY-MM-DD"))),
      to_(add_field("filter_to", tr("To date"), tr("To YYYY-MM-DD"))),
      withdrawn_(named(new QCheckBox(tr("Withdrawn too")), "filter_withdrawn", tr("Show withdrawn documents too"))),
      clear_(make_button(tr("Show all"), "filter_clear")), senders_(new QStringListModel(this)) {
    for (QLineEdit* date : {from_, to_}) {
        date->setValidator(new QRegularExpressionValidator(QRegularExpression(R"(\d{4}(-\d\d){0,2})"), date));
        date->setFixedWidth(fontMetrics().horizontalAdvance(from_->placeholderText()) + 20);
    }
    text_->setClearButtonEnabled(true);
    for (QLineEdit* person : {sender_, recipient_}) {
        auto* completer = new QCompleter(senders_, person);
        completer->setCaseSensitivity(Qt::CaseInsensitive);
        completer->setFilterMode(Qt::MatchContains);
        person->setCompleter(completer);
        person->setClearButtonEnabled(true);
    }
    flush_layout(this)->addLayout(row_of({text_, role_, sender_, recipient_, from_, to_, withdrawn_, clear_}));
    clear_->setEnabled(false);

    connect(role_, &QComboBox::currentIndexChanged, this, &FilterBar::announce);
    connect(withdrawn_, &QCheckBox::toggled, this, &FilterBar::changed);
    connect(clear_, &QPushButton::clicked, this, [this] { show_only({}); });
}

DocumentQuery FilterBar::query() const {
    return {.text = text_->text().trimmed(),
            .selection = {.author = author_,
                          .sender = sender_->text().trimmed(),
                          .recipient = recipient_->text().trimmed(),
                          .from_date = complete_part_of_date(*from_),
                          .to_date = complete_part_of_date(*to_),
                          .role = chosen_role(*role_)},
            .ids = ids_,
            .with_withdrawn = withdrawn_->isChecked()};
}

void FilterBar::offer_senders(const QStringList& senders) {
    senders_->setStringList(senders);
    for (QLineEdit* person : {sender_, recipient_})
        person->setVisible(!senders.isEmpty() || !person->text().isEmpty());
}

void FilterBar::show_only(const Selection& selection) {
    {
        const QSignalBlocker one_change_only(this);
        ids_ = {selection.ids.begin(), selection.ids.end()};
        author_ = selection.author;
        text_->clear();
        role_->setCurrentIndex(selection.role ? role_->findData(role_key(*selection.role)) : 0);
        sender_->setText(selection.sender);
        recipient_->setText(selection.recipient);
        from_->setText(selection.from_date);
        to_->setText(selection.to_date);
    }
    announce();
}

void FilterBar::focus_search() {
    text_->setFocus();
    text_->selectAll();
}

QLineEdit* FilterBar::add_field(const char* name, const QString& label, const QString& placeholder) {
    auto* field = named(new QLineEdit, name, label);
    field->setPlaceholderText(placeholder);
    connect(field, &QLineEdit::textChanged, this, &FilterBar::announce);
    return field;
}

void FilterBar::announce() {
    const QString typed = text_->text() + sender_->text() + recipient_->text() + from_->text() + to_->text() + author_;
    clear_->setEnabled(!typed.isEmpty() || role_->currentIndex() > 0 || !ids_.isEmpty());
    emit changed();
}

} // namespace ductus

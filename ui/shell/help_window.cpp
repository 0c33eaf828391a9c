#include "ui/shell/help_window.h"

#include "ui/shell/manual_view.h"
#include "ui/widgets/layout.h"

#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QScreen>
#include <QVBoxLayout>

namespace ductus {

HelpWindow::HelpWindow(QWidget* parent)
    : QDialog(parent), search_(named(new QLineEdit, "help_search", tr("Search the manual"))),
      contents_(named(new QListWidget, "help_contents", tr("Contents"))), back_(make_button(tr("Back"), "help_back")),
      view_(named(new ManualView, "manual", tr("The manual, in English"))) {
    setWindowTitle(tr("Manual"));
    search_->setPlaceholderText(search_->accessibleName());
    back_->setAutoDefault(false);
    back_->setShortcut(QKeySequence::Back);
    contents_->setLayoutDirection(Qt::LeftToRight);
    contents_->setStyleSheet(QStringLiteral("QListView::item { padding: 5px; }"));
    contents_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (const QString& page : ManualView::pages()) {
        const QString title = ManualView::markdown_of(page).section(u'\n', 0, 0).remove(u'#').remove(u'`').trimmed();
        (new QListWidgetItem(title, contents_))->setData(Qt::UserRole, page);
    }
    auto* side = new QWidget;
    QVBoxLayout* column = flush_layout(side);
    column->addLayout(row_of({back_, search_}));
    column->addWidget(contents_);
    page_layout(this)->addWidget(make_splitter(side, 1, view_, 3));
    resize((QSize(1100, 760) * current_look().type_scale).boundedTo(screen()->availableSize() * 0.9));

    connect(contents_, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
        if (item && show_topic(item->data(Qt::UserRole).toString()))
            find_next();
    });
    connect(view_, &ManualView::link_chosen, this, &HelpWindow::show_topic);
    connect(back_, &QPushButton::clicked, this, &HelpWindow::go_back);
    connect(search_, &QLineEdit::textChanged, this, &HelpWindow::filter_contents);
    connect(search_, &QLineEdit::returnPressed, this, &HelpWindow::find_next);
}

bool HelpWindow::show_topic(const QString& topic) {
    const bool found = view_->show_topic(topic);
    if (found && !trail_.endsWith(topic))
        trail_.append(topic);
    back_->setEnabled(trail_.size() > 1);
    const QSignalBlocker quiet(contents_);
    contents_->setCurrentRow(int(ManualView::pages().indexOf(view_->page())));
    return found;
}

void HelpWindow::go_back() {
    trail_.removeLast();
    show_topic(QString(trail_.back()));
}

void HelpWindow::filter_contents() {
    QListWidgetItem* first = nullptr;
    for (int row = contents_->count() - 1; row >= 0; --row) {
        QListWidgetItem* item = contents_->item(row);
        const QString text = ManualView::markdown_of(item->data(Qt::UserRole).toString()).simplified();
        item->setHidden(!text.contains(search_->text(), Qt::CaseInsensitive));
        first = item->isHidden() ? first : item;
    }
    if (first && (!contents_->currentItem() || contents_->currentItem()->isHidden())) {
        contents_->setCurrentItem(first);
    } else if (!search_->text().isEmpty()) {
        view_->moveCursor(QTextCursor::Start);
        find_next();
    }
}

void HelpWindow::find_next() {
    if (!search_->text().isEmpty() && !view_->find(search_->text())) {
        view_->moveCursor(QTextCursor::Start);
        view_->find(search_->text());
    }
}

} // namespace ductus

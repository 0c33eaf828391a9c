#include "ui/widgets/layout.h"

#include "ui/widgets/labels.h"

#include <QGuiApplication>
#include <QMenu>
#include <QPushButton>
#include <QScrollArea>
#include <QVBoxLayout>

namespace ductus {

QVBoxLayout* page_layout(QWidget* page) {
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins(spacing::wide, spacing::wide, spacing::wide, spacing::wide);
    layout->setSpacing(spacing::close);
    return layout;
}

QVBoxLayout* flush_layout(QWidget* part) {
    QVBoxLayout* layout = page_layout(part);
    layout->setContentsMargins({});
    return layout;
}

QHBoxLayout* row_of(std::initializer_list<QWidget*> widgets) {
    auto* row = new QHBoxLayout;
    row->setSpacing(spacing::close);
    for (QWidget* widget : widgets) {
        if (widget)
            row->addWidget(widget);
        else
            row->addStretch(1);
        // A label that may wrap would do so, and leave the spare width empty.
        if (auto* label = qobject_cast<QLabel*>(widget); label && std::ranges::count(widgets, nullptr) > 0)
            label->setWordWrap(false);
    }
    return row;
}

QSplitter* make_splitter(QWidget* first, int first_share, QWidget* second, int second_share,
                         Qt::Orientation orientation, int gap) {
    auto* splitter = new QSplitter(orientation);
    splitter->setChildrenCollapsible(false);
    splitter->setHandleWidth(gap);
    // Qt mirrors the panes to one pixel beyond the right edge, which would cut off a border.
    if (orientation == Qt::Horizontal && splitter->isRightToLeft())
        splitter->setContentsMargins(0, 0, 1, 0);
    splitter->addWidget(first);
    splitter->addWidget(second);
    // Sizes far above any real width are scaled down in proportion.
    const int scale = 20'000 / (first_share + second_share);
    splitter->setSizes({first_share * scale, second_share * scale});
    return splitter;
}

QWidget* scrolling(QWidget* content) {
    auto* area = new QScrollArea;
    area->setWidget(content);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->viewport()->setAutoFillBackground(false);
    content->setAutoFillBackground(false);
    return area;
}

QMargins clear_of_scroll_bar() {
    return QGuiApplication::isRightToLeft() ? QMargins(spacing::close, 0, 0, 0) : QMargins(0, 0, spacing::close, 0);
}

Card make_card(const QString& title) {
    auto* frame = new QFrame;
    frame->setProperty("card", true);
    QVBoxLayout* body = page_layout(frame);
    if (!title.isEmpty())
        body->addWidget(heading(title));
    return {frame, body};
}

QPushButton* make_button(const QString& text, const char* name) {
    auto* button = new QPushButton(text);
    button->setObjectName(QLatin1String(name));
    return button;
}

QPushButton* make_primary_button(const QString& text, const char* name) {
    QPushButton* button = make_button(text, name);
    button->setProperty("primary", true);
    return button;
}

QPushButton* make_menu_button(const QString& text, const char* name) {
    QPushButton* button = make_button(text, name);
    button->setProperty("opens_menu", true);
    button->setMenu(new QMenu(button));
    return button;
}

} // namespace ductus

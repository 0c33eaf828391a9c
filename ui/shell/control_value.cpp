#include "ui/shell/control_value.h"

#include <QAbstractButton>
#include <QAbstractSpinBox>
#include <QComboBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSlider>
#include <QTabBar>
#include <QTextDocumentFragment>
#include <QTextEdit>

namespace ductus {
namespace {

/// The first and last row of each selected range.
QVariant selection_value(const QAbstractItemView& view) {
    QVariantList ranges;
    if (view.selectionModel())
        for (const QItemSelectionRange& range : view.selectionModel()->selection())
            ranges.append(QPoint(range.top(), range.bottom()));
    return ranges;
}

void set_selection_value(QAbstractItemView& view, const QVariantList& ranges) {
    const QAbstractItemModel* model = view.model();
    QItemSelection selection;
    for (const QVariant& range : ranges)
        if (const QPoint rows = range.toPoint(); model && rows.y() < model->rowCount())
            selection.select(model->index(rows.x(), 0), model->index(rows.y(), 0));
    if (selection.isEmpty())
        return;
    view.setCurrentIndex(selection.front().topLeft());
    view.selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
}

QTextDocument* edited_document(const QWidget& widget) {
    if (const auto* rich = qobject_cast<const QTextEdit*>(&widget))
        return rich->document();
    const auto* plain = qobject_cast<const QPlainTextEdit*>(&widget);
    return plain ? plain->document() : nullptr;
}

} // namespace

QVariant control_value(const QWidget& widget) {
    const bool is_part = qobject_cast<QComboBox*>(widget.parent()) || qobject_cast<QAbstractSpinBox*>(widget.parent());
    if (is_part || widget.property("readOnly").toBool())
        return {};
    if (const auto* header = qobject_cast<const QHeaderView*>(&widget))
        return QPoint(header->sortIndicatorSection(), header->sortIndicatorOrder());
    if (const auto* view = qobject_cast<const QAbstractItemView*>(&widget))
        return selection_value(*view);
    if (const auto* list = qobject_cast<const QComboBox*>(&widget))
        return list->isEditable() ? QVariant(list->currentText()) : QVariant(list->currentIndex());
    if (const auto* tabs = qobject_cast<const QTabBar*>(&widget))
        return tabs->currentIndex();
    if (const auto* button = qobject_cast<const QAbstractButton*>(&widget))
        return button->isCheckable() ? QVariant(button->isChecked()) : QVariant();
    if (const auto* line = qobject_cast<const QLineEdit*>(&widget))
        return line->text();
    // A fragment keeps what is struck out, which plain text would lose.
    if (const QTextDocument* document = edited_document(widget))
        return document->isUndoAvailable() ? QVariant::fromValue(QTextDocumentFragment(document)) : QVariant();
    const bool has_number = qobject_cast<const QSlider*>(&widget) || qobject_cast<const QAbstractSpinBox*>(&widget);
    return has_number ? widget.property("value") : QVariant();
}

bool is_typed(const QVariant& value) {
    return value.typeId() == QMetaType::QString || value.metaType() == QMetaType::fromType<QTextDocumentFragment>();
}

void set_control_value(QWidget& widget, const QVariant& value) {
    if (auto* header = qobject_cast<QHeaderView*>(&widget)) {
        header->setSortIndicator(value.toPoint().x(), Qt::SortOrder(value.toPoint().y()));
    } else if (auto* view = qobject_cast<QAbstractItemView*>(&widget)) {
        set_selection_value(*view, value.toList());
    } else if (auto* list = qobject_cast<QComboBox*>(&widget)) {
        if (list->isEditable()) {
            list->setCurrentText(value.toString());
        } else if (value.toInt() >= 0 && value.toInt() < list->count()) {
            list->setCurrentIndex(value.toInt());
            emit list->activated(value.toInt());
        }
    } else if (auto* tabs = qobject_cast<QTabBar*>(&widget)) {
        tabs->setCurrentIndex(value.toInt());
    } else if (auto* button = qobject_cast<QAbstractButton*>(&widget)) {
        button->click();
    } else if (auto* line = qobject_cast<QLineEdit*>(&widget)) {
        line->selectAll();
        line->insert(value.toString());
    } else if (QTextDocument* document = edited_document(widget)) {
        const auto typed = value.value<QTextDocumentFragment>();
        QTextCursor whole(document);
        whole.select(QTextCursor::Document);
        if (!widget.property("readOnly").toBool() && whole.selection().toHtml() != typed.toHtml())
            typed.isEmpty() ? whole.removeSelectedText() : whole.insertFragment(typed);
    } else {
        widget.setProperty("value", value);
    }
}

} // namespace ductus

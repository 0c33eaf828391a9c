#pragma once

#include "ui/widgets/colours.h"

#include <QSplitter>

class QHBoxLayout;
class QPushButton;
class QVBoxLayout;

namespace ductus {

/// In pixels: between related controls, and between or around the parts of a page.
namespace spacing {
inline constexpr int close = 8;
inline constexpr int wide = 14;
} // namespace spacing

/// Lays `page` out as a column with the usual margins.
QVBoxLayout* page_layout(QWidget* page);

/// A column with no margins, for a widget that fills part of a page.
QVBoxLayout* flush_layout(QWidget* part);
/// Controls side by side; a null entry takes the spare width.
QHBoxLayout* row_of(std::initializer_list<QWidget*> widgets);

/// Two panes, which share the room in the given proportion until the user drags the gap between them.
QSplitter* make_splitter(QWidget* first, int first_share, QWidget* second, int second_share,
                         Qt::Orientation orientation = Qt::Horizontal, int gap = spacing::wide);
/// Lets `content` scroll where the window is too low for it, and adds nothing else to the look.
QWidget* scrolling(QWidget* content);
/// Keeps a column clear of the scroll bar beside it.
QMargins clear_of_scroll_bar();

struct Card {
    QWidget* frame;
    QVBoxLayout* body;
};

/// A raised panel, with a heading unless `title` is empty.
Card make_card(const QString& title = {});

/// `name` is its object name.
QPushButton* make_button(const QString& text, const char* name);
/// The one button that a page or dialog leads to.
QPushButton* make_primary_button(const QString& text, const char* name);

/// A button with an empty menu of its own.
QPushButton* make_menu_button(const QString& text, const char* name);

/// Names a control for tests and for screen readers.
template <class Widget>
Widget* named(Widget* widget, const char* object_name, const QString& accessible_name) {
    widget->setObjectName(QLatin1String(object_name));
    widget->setAccessibleName(accessible_name);
    return widget;
}

} // namespace ductus

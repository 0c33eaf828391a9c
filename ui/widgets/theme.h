#pragma once

#include <QColor>
#include <QSplitter>

class QHBoxLayout;
class QPushButton;
class QVBoxLayout;

namespace ductus {

namespace colours {
inline constexpr QColor ink{0x1f, 0x29, 0x33};
inline constexpr QColor muted{0x5c, 0x69, 0x77};
inline constexpr QColor faint{0x7b, 0x87, 0x94};
inline constexpr QColor line{0xd8, 0xde, 0xe4};
inline constexpr QColor canvas{0xf3, 0xf5, 0xf7};
inline constexpr QColor paper{0xff, 0xff, 0xff};
inline constexpr QColor accent{0x1f, 0x5f, 0x8b};
inline constexpr QColor accent_wash{0xdf, 0xec, 0xf5};
inline constexpr QColor good{0x22, 0x6e, 0x47};
inline constexpr QColor caution{0x8f, 0x5a, 0x00};
inline constexpr QColor danger{0xa8, 0x2a, 0x22};
} // namespace colours

/// In pixels: between related controls, and between or around the parts of a page.
namespace spacing {
inline constexpr int close = 8;
inline constexpr int wide = 14;
} // namespace spacing

/// Sets the application's style, palette and style sheet.
void apply_theme();

/// Lays `page` out as a column with the usual margins.
QVBoxLayout* page_layout(QWidget* page);

/// A column with no margins, for a widget that fills part of a page.
QVBoxLayout* flush_layout(QWidget* part);
/// Controls side by side; a null entry takes the spare width.
QHBoxLayout* row_of(std::initializer_list<QWidget*> widgets);

/// Two panes side by side, sharing the width in the given proportion until the user drags the gap.
QSplitter* make_splitter(QWidget* first, int first_share, QWidget* second, int second_share);
/// Lets `content` scroll where the window is too low for it, and adds nothing else to the look.
QWidget* scrolling(QWidget* content);

struct Card {
    QWidget* frame;
    QVBoxLayout* body;
};

/// A white panel, with a heading unless `title` is empty.
Card make_card(const QString& title = {});

/// `name` is its object name.
QPushButton* make_button(const QString& text, const char* name);
/// The one button that a page or dialog leads to.
QPushButton* make_primary_button(const QString& text, const char* name);

/// Names a control for tests and for screen readers.
template <class Widget>
Widget* named(Widget* widget, const char* object_name, const QString& accessible_name) {
    widget->setObjectName(QLatin1String(object_name));
    widget->setAccessibleName(accessible_name);
    return widget;
}

} // namespace ductus

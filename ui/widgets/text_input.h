#pragma once

#include <QString>

#include <functional>

class QTextDocument;
class QWidget;

namespace ductus {

/// Unlike Qt's plain text, it keeps no-break spaces.
QString text_as_typed(const QTextDocument& document);

/// Calls `act`, in place of whatever `widget` would do, when Enter is pressed in it.
void on_enter(QWidget* widget, std::function<void()> act);

} // namespace ductus

#pragma once

#include <QVariant>

class QWidget;

namespace ductus {

/// What the user has chosen, selected or typed in `widget`, in a form that holds in any language. Invalid if
/// `widget` is no control, or an editor in which nothing was typed.
QVariant control_value(const QWidget& widget);
bool is_typed(const QVariant& value);
/// Sets it as the user would, so that whatever listens to the control follows.
void set_control_value(QWidget& widget, const QVariant& value);

} // namespace ductus

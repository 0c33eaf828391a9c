#pragma once

#include "ui/widgets/colours.h"

#include <QString>

namespace ductus {

enum class Theme { System, Light, Dark };

/// Sets the application's colours, type and style sheet, for widgets that are made from now on. A presentation has
/// large type.
void apply_theme(Theme theme = Theme::Light, bool presentation = false);

/// For style sheets, which are not mirrored: the side where lines begin, "left" or "right".
QString leading_side();

} // namespace ductus

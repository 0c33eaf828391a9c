#pragma once

#include "ui/widgets/colours.h"

#include <QString>

namespace ductus {

enum class Theme { System, Light, Dark };

/// Sets the application's colours and type, for widgets that are made from now on. A presentation has large type.
void apply_theme(Theme theme = Theme::Light, bool presentation = false);

/// For the main window. Qt restyles all that lies below a sheet whenever it gets a new parent, so with a sheet on the
/// application, or on many small widgets, a page takes several times as long to put together.
QString theme_style_sheet();

/// For style sheets, which are not mirrored: the side where lines begin, "left" or "right".
QString leading_side();

} // namespace ductus

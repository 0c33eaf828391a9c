#pragma once

#include "ui/widgets/theme.h"

namespace ductus {

/// How the user wants the window to look. It is kept in their settings, never in a case.
struct Preferences {
    Theme theme = Theme::System;
    bool presentation = false;
    /// Empty: the desktop's.
    QString language;

    bool operator==(const Preferences&) const = default;
};

Preferences stored_preferences();
void store_preferences(const Preferences& preferences);
/// For widgets that are made from now on.
void apply_preferences(const Preferences& preferences);

} // namespace ductus

#pragma once

#include <QStringList>

namespace ductus {

/// The paths of the cases opened last, newest first. They are kept in the user's settings.
QStringList recent_cases();
void remember_case(const QString& path);
void forget_recent_cases();

} // namespace ductus

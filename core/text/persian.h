#pragma once

#include <QString>

namespace ductus {

/// Gives Arabic yeh and kaf and all digits their Persian forms, and drops kashidas.
QString unify_persian(QString text);

/// Joins verbal prefixes and common suffixes to their word with a zero-width non-joiner. That erases a habit.
QString respace_persian_affixes(QString text);

} // namespace ductus

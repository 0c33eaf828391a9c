#pragma once

#include <QByteArray>
#include <QStringList>

namespace ductus {

// For the small files that a setting names. An Error gives the cause alone, and the caller adds which file it is.

QByteArray read_small_file(const QString& path, int most_mebibytes);
/// Of UTF-8, or of what a byte order mark says, with any line ends. Empty lines at the end are left out.
QStringList decoded_lines(const QByteArray& bytes);

} // namespace ductus

#pragma once

#include <QFile>

namespace ductus::testing {

/// Empty if there is no such file.
inline QByteArray bytes_in(const QString& path) {
    QFile file(path);
    return file.open(QFile::ReadOnly) ? file.readAll() : QByteArray();
}

} // namespace ductus::testing

#pragma once

#include "core/base/error.h"

#include <QFile>

namespace ductus {

/// The whole file. Throws an Error if it cannot be read, or is larger.
inline QByteArray read_bounded_file(const QString& path, int most_megabytes) {
    const qint64 most = qint64(most_megabytes) << 20;
    QFile file(path);
    if (!file.open(QFile::ReadOnly))
        throw Error(Tr::tr("The file \"%1\" cannot be read: %2").arg(path, file.errorString()));
    // A pipe has no size until it has been read.
    QByteArray bytes = file.size() > most ? QByteArray() : file.read(most + 1);
    if (std::max<qint64>(file.size(), bytes.size()) > most)
        throw Error(Tr::tr("The file \"%1\" is larger than %2 MB.").arg(path, QString::number(most_megabytes)));
    return bytes;
}

} // namespace ductus

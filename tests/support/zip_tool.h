#pragma once

#include <QProcess>

namespace ductus::testing {

/// Packs files and folders, each under its own name, with Python's zipfile. Returns `archive`.
inline QString zip_paths(const QString& archive, const QStringList& paths) {
    if (QProcess::execute("python3", QStringList{"-m", "zipfile", "-c", archive} + paths) != 0)
        qFatal("cannot write %s", qPrintable(archive));
    return archive;
}

} // namespace ductus::testing

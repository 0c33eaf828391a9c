#pragma once

#include <QString>

namespace ductus {

// A path on disk is bytes. Qt's file classes cannot reach one that is not UTF-8, so an import keeps the bytes.

/// A name as text. Each byte that is not UTF-8 is written as "\xFC", so that different names stay different.
QString readable_name(QByteArrayView name);

/// What a path leads to, with links followed.
struct FileStatus {
    enum class Kind { Unreachable, File, Folder, Special };

    Kind kind = Kind::Unreachable;
    /// The system's error number, if it is unreachable.
    int error = 0;
    qint64 size = 0;
    /// In seconds and nanoseconds.
    std::pair<qint64, qint64> modified;
    /// The device and the inode.
    std::pair<quint64, quint64> identity;

    bool operator==(const FileStatus&) const = default;
};

/// Whether the path names a file that is built into the program.
inline bool is_built_in(const QByteArray& path) {
    return path.startsWith(':');
}

FileStatus file_status(const QByteArray& path);

} // namespace ductus

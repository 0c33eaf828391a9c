#pragma once

#include "core/base/progress.h"
#include "core/ingest/driver/disk_file.h"

#include <QFile>

#include <memory>

namespace ductus {

/// A private copy of a file or of an archive's member: in memory if it is small, else in a mapped temporary file. The
/// original is never mapped, as it may change or shrink under its reader.
class FileBytes {
public:
    /// Throws an Error if the file cannot be read, or changes its size meanwhile.
    FileBytes(const QByteArray& disk_path, const Progress& progress);
    explicit FileBytes(const QString& path) : FileBytes(QFile::encodeName(path), {}) {}
    /// Empty, to be filled with `append` and then closed with `seal`.
    FileBytes() = default;

    void append(QByteArrayView bytes);
    void seal();

    QByteArrayView view() const { return mapped_.isNull() ? QByteArrayView(held_) : mapped_; }
    void release_pages() const;
    QString local_file();
    /// Not yet open. It must not be read once this object is gone.
    std::unique_ptr<QIODevice> device();
    /// Throws an Error if the file on disk has changed since its copy was begun.
    void require_unchanged() const;

private:
    void map_or_read();
    void spill();

    std::unique_ptr<QFile> file_;
    QByteArray held_;
    QByteArrayView mapped_;
    QByteArray disk_path_;
    FileStatus status_;
};

} // namespace ductus

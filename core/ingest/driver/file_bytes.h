#pragma once

#include <QFile>

#include <memory>

namespace ductus {

/// The bytes of a file or of an archive's member: in memory if they are few, else mapped.
class FileBytes {
public:
    /// Throws an Error if the file cannot be read.
    explicit FileBytes(const QString& path);
    /// Empty, to be filled with `append` and then closed with `seal`. Many bytes go to a private temporary file.
    FileBytes() = default;

    void append(QByteArrayView bytes);
    void seal();

    QByteArrayView view() const { return mapped_.isNull() ? QByteArrayView(held_) : mapped_; }
    void release_pages() const;
    QString local_file();

private:
    void map_or_read();
    void spill();

    std::unique_ptr<QFile> file_;
    QByteArray held_;
    QByteArrayView mapped_;
};

} // namespace ductus

#pragma once

#include <QFile>

namespace ductus {

/// A file that did not exist, readable by its owner alone. It is removed again unless it is kept. Every failure throws
/// an Error that names it.
class NewFile {
public:
    explicit NewFile(const QString& path);
    ~NewFile();

    void write(QByteArrayView bytes);
    void close();
    /// Closes the file, if it is still open, and leaves it in place.
    void keep();

private:
    void require(bool done) const;

    QFile file_;
    bool kept_ = false;
};

} // namespace ductus

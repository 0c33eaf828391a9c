#include "core/ingest/driver/file_bytes.h"

#include "core/base/error.h"
#include "core/ingest/import_limits.h"

#include <QTemporaryFile>

#ifdef Q_OS_UNIX
#include <sys/mman.h>
#endif

namespace ductus {
namespace {

constexpr qint64 smallest_mapped = import_limits::mebibyte;
constexpr qint64 largest_held = 64 * import_limits::mebibyte;

void require_unpacked(bool written, const QFile& file) {
    if (!written)
        throw Error(Tr::tr("It cannot be unpacked to a temporary file: %1.").arg(file.errorString()));
}

} // namespace

FileBytes::FileBytes(const QString& path) : file_(std::make_unique<QFile>(path)) {
    if (file_->open(QIODevice::ReadOnly))
        map_or_read();
    if (file_->error() != QFile::NoError)
        throw Error(Tr::tr("It cannot be read: %1.").arg(file_->errorString()));
}

void FileBytes::map_or_read() {
    const qint64 size = file_->size();
    if (const uchar* pages = size < smallest_mapped ? nullptr : file_->map(0, size)) {
        mapped_ = QByteArrayView(pages, size);
    } else {
        file_->unsetError();
        file_->seek(0);
        held_ = file_->readAll();
    }
}

void FileBytes::append(QByteArrayView bytes) {
    if (!file_ && held_.size() + bytes.size() > largest_held) {
        spill();
        held_ = {};
    }
    if (file_)
        require_unpacked(file_->write(bytes.data(), bytes.size()) == bytes.size(), *file_);
    else
        held_.append(bytes);
}

void FileBytes::seal() {
    if (!file_)
        return;
    require_unpacked(file_->flush(), *file_);
    map_or_read();
}

void FileBytes::spill() {
    file_ = std::make_unique<QTemporaryFile>();
    require_unpacked(file_->open(QIODevice::ReadWrite) && file_->write(held_) == held_.size() && file_->flush(),
                     *file_);
}

void FileBytes::release_pages() const {
#ifdef Q_OS_UNIX
    // The mapping is never written to, so a dropped page is simply read again.
    if (!mapped_.isNull())
        madvise(const_cast<char*>(mapped_.data()), mapped_.size(), MADV_DONTNEED);
#endif
}

QString FileBytes::local_file() {
    if (!file_)
        spill();
#ifdef Q_OS_LINUX
    // A temporary file has no name until it is asked for one, and only a nameless file vanishes if Ductus is killed.
    QString open_file = QString("/proc/self/fd/%1").arg(file_->handle());
    if (qobject_cast<QTemporaryFile*>(file_.get()) && QFile::exists(open_file))
        return open_file;
#endif
    return file_->fileName();
}

} // namespace ductus

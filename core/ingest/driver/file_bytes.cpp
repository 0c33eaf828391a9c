#include "core/ingest/driver/file_bytes.h"

#include "core/base/error.h"
#include "core/ingest/import_limits.h"

#include <QBuffer>
#include <QDir>
#include <QStorageInfo>
#include <QTemporaryFile>

#include <fcntl.h>
#include <sys/mman.h>

namespace ductus {
namespace {

constexpr qint64 smallest_mapped = import_limits::mebibyte;
constexpr qint64 largest_held = 64 * import_limits::mebibyte;

constexpr qint64 largest_held_file = 16 * import_limits::mebibyte;

/// /tmp is often kept in memory, and /var/tmp is meant for what is large.
QString folder_for_copies() {
    const bool use_var = qEnvironmentVariableIsEmpty("TMPDIR") && QFileInfo("/var/tmp").isWritable();
    return use_var ? QStringLiteral("/var/tmp") : QDir::tempPath();
}

Error copying_error(const QString& cause) {
    return Error(Tr::tr("It cannot be copied to a temporary file in %1: %2. TMPDIR can name another folder.")
                     .arg(folder_for_copies(), cause));
}

void require_unpacked(bool written, const QFile& file) {
    if (!written)
        throw copying_error(file.errorString());
}

Error reading_error(const QString& cause) {
    return Error(Tr::tr("It cannot be read: %1.").arg(cause));
}

Error changed_file_error() {
    return Error(Tr::tr("It changed while it was being read. Import it again."));
}

void open_original(QFile& file, const QByteArray& path) {
    constexpr auto mode = QIODevice::ReadOnly | QIODevice::Unbuffered;
    if (is_built_in(path)) {
        file.setFileName(QFile::decodeName(path));
        if (!file.open(mode))
            throw reading_error(file.errorString());
        return;
    }
    // Without O_NONBLOCK, a pipe that has taken the file's place would be waited for.
    const int descriptor = open(path.constData(), O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (descriptor < 0 || !file.open(descriptor, mode, QFile::AutoCloseHandle))
        throw reading_error(qt_error_string(errno));
}

} // namespace

FileBytes::FileBytes(const QByteArray& disk_path, const Progress& progress)
    : disk_path_(disk_path), status_(file_status(disk_path)) {
    QFile original;
    open_original(original, disk_path);
    if (status_.size <= largest_held_file) {
        held_.resize(status_.size);
    } else {
        // File systems that cannot tell report no size at all.
        const QStorageInfo storage(folder_for_copies());
        if (storage.bytesTotal() > 0 && storage.bytesAvailable() < status_.size)
            throw copying_error(qt_error_string(ENOSPC));
        spill();
    }
    QByteArray piece(file_ ? import_limits::mebibyte : 0, Qt::Uninitialized);
    for (qint64 done = 0; done < status_.size;) {
        progress.check();
        const qint64 size = original.read(file_ ? piece.data() : held_.data() + done,
                                          std::min(status_.size - done, import_limits::mebibyte));
        if (size <= 0)
            throw size == 0 ? changed_file_error() : reading_error(original.errorString());
        if (file_)
            append(QByteArrayView(piece).first(size));
        done += size;
    }
    seal();
}

void FileBytes::require_unchanged() const {
    if (file_status(disk_path_) != status_)
        throw changed_file_error();
}

std::unique_ptr<QIODevice> FileBytes::device() {
    if (!mapped_.isNull())
        return std::make_unique<QFile>(local_file());
    auto buffer = std::make_unique<QBuffer>();
    buffer->setData(held_);
    return buffer;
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
    file_ = std::make_unique<QTemporaryFile>(folder_for_copies() + "/ductus-XXXXXX");
    require_unpacked(file_->open(QIODevice::ReadWrite) && file_->write(held_) == held_.size() && file_->flush(),
                     *file_);
}

void FileBytes::release_pages() const {
    // The mapping is never written to, so a dropped page is simply read again.
    if (!mapped_.isNull())
        madvise(const_cast<char*>(mapped_.data()), mapped_.size(), MADV_DONTNEED);
}

QString FileBytes::local_file() {
    if (!file_)
        spill();
#ifdef Q_OS_LINUX
    // A temporary file has no name until it is asked for one, and only a nameless file vanishes if Ductus is killed.
    QString open_file = QString("/proc/self/fd/%1").arg(file_->handle());
    if (QFile::exists(open_file))
        return open_file;
#endif
    return file_->fileName();
}

} // namespace ductus

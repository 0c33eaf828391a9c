#include "core/ingest/driver/disk_file.h"

#include <QFileInfo>

#include <sys/stat.h>
#include <unicode/utf8.h>

#include <cerrno>

namespace ductus {

QString readable_name(QByteArrayView name) {
    const auto* bytes = reinterpret_cast<const std::uint8_t*>(name.data());
    QString text;
    for (qsizetype at = 0; at < name.size();) {
        const qsizetype start = at;
        UChar32 character = 0;
        U8_NEXT(bytes, at, name.size(), character);
        if (character >= 0)
            text += QChar::fromUcs4(char32_t(character));
        else
            for (qsizetype i = start; i < at; ++i)
                text += "\\x" + QString::number(bytes[i], 16).toUpper();
    }
    return text;
}

FileStatus file_status(const QByteArray& path) {
    using Kind = FileStatus::Kind;
    if (is_built_in(path)) {
        const QFileInfo info(QFile::decodeName(path));
        return info.isFile() ? FileStatus{.kind = Kind::File, .size = info.size()} : FileStatus{.error = ENOENT};
    }
    struct stat found {};
    if (stat(path.constData(), &found) != 0)
        return {.error = errno};
    const Kind kind = S_ISREG(found.st_mode) ? Kind::File : S_ISDIR(found.st_mode) ? Kind::Folder : Kind::Special;
    return {kind, 0, found.st_size, {found.st_mtim.tv_sec, found.st_mtim.tv_nsec}, {found.st_dev, found.st_ino}};
}

} // namespace ductus

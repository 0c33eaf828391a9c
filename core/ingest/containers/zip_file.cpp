#include "core/ingest/containers/zip_file.h"

#include "core/ingest/import_limits.h"

#include <sys/stat.h>
#include <zip.h>

namespace ductus {
namespace {

Error zip_failure(zip_error_t* error) {
    if (zip_error_code_zip(error) == ZIP_ER_MEMORY)
        throw std::bad_alloc();
    if (zip_error_code_zip(error) == ZIP_ER_NOPASSWD)
        return Error(Tr::tr("It is protected by a password. Unpack it first."));
    return Error(Tr::tr("It is damaged or cut short, and cannot be unpacked (%1).")
                     .arg(QString::fromUtf8(zip_error_strerror(error))));
}

} // namespace

ZipFile::ZipFile(Source& source) : source_(source), archive_(nullptr, zip_discard) {
    zip_error_t error;
    zip_error_init(&error);
    const std::unique_ptr<zip_error_t, decltype(&zip_error_fini)> error_owner(&error, zip_error_fini);
    zip_source_t* buffer = zip_source_buffer_create(source.bytes().data(), source.bytes().size(), 0, &error);
    archive_.reset(buffer ? zip_open_from_source(buffer, ZIP_RDONLY, &error) : nullptr);
    if (!archive_) {
        zip_source_free(buffer);
        throw zip_failure(&error);
    }
    if (zip_get_num_entries(archive_.get(), 0) > import_limits::archive_members)
        throw Error(Tr::tr("It holds more than the limit of %L1 files.").arg(import_limits::archive_members));
}

ZipFile::Member ZipFile::member(qint64 index) const {
    zip_stat_t status;
    if (zip_stat_index(archive_.get(), index, 0, &status) != 0)
        throw zip_failure(zip_get_error(archive_.get()));
    // Far past every limit, yet small enough to be added up.
    const zip_uint64_t size = std::min<zip_uint64_t>(status.size, 1ULL << 42);
    // An archive from Unix keeps each file's mode in the upper half of its attributes.
    zip_uint8_t system = 0;
    zip_uint32_t attributes = 0;
    zip_file_get_external_attributes(archive_.get(), index, 0, &system, &attributes);
    return {QString::fromUtf8(status.name).replace(u'\\', u'/'), qint64(size), index,
            system == ZIP_OPSYS_UNIX && S_ISLNK(attributes >> 16)};
}

std::vector<ZipFile::Member> ZipFile::members() const {
    std::vector<Member> files;
    for (qint64 i = 0; i < zip_get_num_entries(archive_.get(), 0); ++i) {
        Member next = member(i);
        // What is named like a folder, or not at all, may hold bytes all the same.
        const bool is_nameless = next.name.isEmpty() || next.name.endsWith(u'/');
        if (is_nameless)
            next.name += QStringLiteral("unnamed-%1").arg(i + 1);
        if (!is_nameless || next.size > 0)
            files.push_back(std::move(next));
    }
    return files;
}

void ZipFile::unpack(const Member& member, const std::function<void(QByteArrayView)>& take) const {
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(zip_fopen_index(archive_.get(), member.index, 0),
                                                                  zip_fclose);
    if (!file)
        throw zip_failure(zip_get_error(archive_.get()));
    std::array<char, 1 << 16> piece;
    qint64 total = 0;
    while (const qint64 size = zip_fread(file.get(), piece.data(), piece.size())) {
        source_.progress().check();
        if (size < 0)
            throw zip_failure(zip_file_get_error(file.get()));
        total += size;
        if (total > member.size)
            throw Error(Tr::tr("It unpacks to more than the size that it states."));
        take(QByteArrayView(piece.data(), size));
    }
}

QByteArray ZipFile::part(const QString& name) const {
    const qint64 index = zip_name_locate(archive_.get(), name.toUtf8(), ZIP_FL_NOCASE);
    if (index < 0)
        return {};
    const Member found = member(index);
    source_.count_unpacked(found.size);
    import_limits::check_whole_file(found.size);
    QByteArray bytes;
    unpack(found, [&](QByteArrayView piece) { bytes.append(piece); });
    return bytes;
}

} // namespace ductus

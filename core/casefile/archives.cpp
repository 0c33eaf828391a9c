#include "core/casefile/archives.h"

#include "core/base/parallel.h"
#include "core/base/sha256.h"
#include "core/casefile/blobs.h"
#include "core/casefile/json_columns.h"
#include "core/casefile/seals.h"

#include <QFileInfo>

#ifdef Q_OS_LINUX
#include <sys/mman.h>
#endif

namespace ductus {
namespace {

/// Each part of an archive starts a chunk, so that it can be read straight into place.
template <class Byte>
void append_chunks_of(std::span<Byte> part, std::vector<std::span<Byte>>& chunks) {
    for (std::size_t start = 0; start < part.size(); start += chunk_size)
        chunks.push_back(part.subspan(start, std::min<std::size_t>(chunk_size, part.size() - start)));
}

std::vector<std::span<const char>> archive_chunks(const Archive& archive) {
    std::vector<std::span<const char>> chunks;
    for (const auto& [name, bytes] : archive.entries)
        append_chunks_of(std::span(bytes.constData(), bytes.size()), chunks);
    return chunks;
}

QByteArray room_for_part(qint64 size) {
    QByteArray bytes(size, Qt::Uninitialized);
#ifdef Q_OS_LINUX
    // Faulting in small pages costs as much as reading the weights, and scoring jumps all over them.
    constexpr std::size_t huge_page = 2 << 20;
    void* start = bytes.data();
    if (std::size_t length = size; std::align(huge_page, huge_page, start, length))
        madvise(start, length - length % huge_page, MADV_HUGEPAGE);
#endif
    return bytes;
}

} // namespace

QString archive_sha256(const Archive& archive) {
    // A hash of the chunks' hashes, so that all cores can work on one large part.
    const auto chunks = archive_chunks(archive);
    std::vector<QString> hashes(chunks.size());
    parallel_for(chunks.size(), {}, [&](std::size_t i) { hashes[i] = sha256(chunks[i]); });
    Sha256 hash;
    for (const auto& [name, bytes] : archive.entries)
        hash.add_field(name.toUtf8()).add_field(QByteArray::number(bytes.size()));
    for (const QString& chunk : hashes)
        hash.add_field(chunk.toLatin1());
    return hash.finish();
}

std::int64_t store_archive(Transaction& transaction, const Archive& archive, const Progress& progress) {
    const auto chunks = archive_chunks(archive);
    const std::int64_t blob = chunks.empty() ? 0 : new_blob(transaction);
    for (std::size_t i = 0; i < chunks.size(); ++i) {
        progress.report(double(i) / double(chunks.size()));
        append_chunk(transaction, blob, chunks[i]);
    }
    return blob;
}

QByteArray part_sizes(const Archive& archive) {
    QJsonObject parts;
    for (const auto& [name, bytes] : archive.entries)
        parts[name] = qint64(bytes.size());
    return compact_object(parts);
}

void remove_archive(Transaction& transaction, const std::string& table, std::int64_t number) {
    if (Query row = transaction.query("SELECT blob FROM " + table + " WHERE number = ?", {number}); row.next())
        remove_blob(transaction, row.integer(0));
}

Archive load_archive(Transaction& transaction, const std::string& table, std::int64_t number, const QString& sha256,
                     const Progress& progress, const SharedParts& shared) {
    transaction.require_intact(table, number);
    Query row = transaction.query("SELECT blob, parts, * FROM " + table + " WHERE number = ?", {number});
    row.next();
    constexpr int name_column = 4;
    const QVariantMap parts = object_in(row.bytes(1));
    qint64 room = QFileInfo(transaction.database().path()).size();
    Archive archive;
    std::vector<std::span<char>> chunks;
    for (const QString& name : parts.keys()) {
        const qint64 size = parts[name].toLongLong();
        transaction.database().require(size >= 0 && size <= room);
        room -= size;
        QByteArray& bytes = archive.entries[name] = room_for_part(size);
        const auto apart = shared.find(name);
        std::vector<std::span<char>> own_chunks;
        append_chunks_of(std::span(bytes.data(), bytes.size()), apart == shared.end() ? chunks : own_chunks);
        if (apart != shared.end())
            read_chunks_into(transaction, apart->second.blob, own_chunks, progress);
    }
    read_chunks_into(transaction, row.integer(0), chunks, progress);
    if (archive_sha256(archive) != sha256)
        throw TamperedRow(table, row.text(name_column));
    return archive;
}

} // namespace ductus

#include "core/casefile/exhibits.h"

#include "core/base/sha256.h"
#include "core/casefile/seals.h"

#include <future>

namespace ductus {
namespace {

std::vector<ExhibitRecord> select_exhibits(Transaction& transaction, const std::string& clause, SqlValues values = {}) {
    Query row = transaction.query("SELECT number, path, format, size, bytes_sha256, imported, (SELECT count(*) FROM "
                                  "documents WHERE exhibit = exhibits.number) FROM exhibits " +
                                      clause,
                                  std::move(values));
    std::vector<ExhibitRecord> exhibits;
    while (row.next())
        exhibits.push_back(
            {row.integer(0), row.text(1), row.text(2), row.integer(3), row.text(4), row.text(5), int(row.integer(6))});
    return exhibits;
}

} // namespace

std::vector<ExhibitRecord> stored_exhibits(Transaction& transaction) {
    return select_exhibits(transaction, "ORDER BY number");
}

std::vector<ExhibitRecord> related_exhibits(Transaction& transaction, const QString& path, const QString& sha256) {
    return select_exhibits(transaction, "WHERE path = ? OR bytes_sha256 = ?", {path, sha256});
}

std::int64_t next_exhibit_id(Transaction& transaction) {
    return transaction.next_number("exhibits");
}

QString device_sha256(QIODevice& bytes, const Progress& progress, const ChunkReader& also) {
    if (!bytes.seek(0))
        return {};
    Sha256 hash;
    QByteArray chunk(std::clamp<qint64>(bytes.size(), 1, chunk_size), Qt::Uninitialized);
    for (qint64 size = 0; (size = bytes.read(chunk.data(), chunk.size())) != 0;) {
        progress.check();
        if (size < 0)
            return {};
        const QByteArrayView piece(chunk.constData(), size);
        // A whole chunk is worth hashing on another core meanwhile.
        std::future<void> hashed = std::async(also && size == chunk_size ? std::launch::async : std::launch::deferred,
                                              [&] { hash.add(piece); });
        if (also)
            also(piece);
        hashed.get();
    }
    return hash.finish();
}

bool store_exhibit(Transaction& transaction, const ExhibitRecord& exhibit, QIODevice& bytes, const Progress& progress) {
    const std::int64_t blob = new_blob(transaction);
    const auto store = [&](QByteArrayView chunk) { append_chunk(transaction, blob, chunk); };
    if (device_sha256(bytes, progress, store) != exhibit.sha256)
        return false;
    const std::int64_t size = bytes.pos();
    transaction.add_row("exhibits", exhibit.id,
                        {exhibit.path, exhibit.format, size, exhibit.sha256, transaction.time(), size > 0 ? blob : 0});
    return true;
}

void read_exhibit(Transaction& transaction, std::int64_t exhibit, const ChunkReader& take) {
    Query row = transaction.query("SELECT blob, bytes_sha256, path FROM exhibits WHERE number = ?", {exhibit});
    if (!row.next())
        throw Error(Tr::tr("The case has no exhibit number %1.").arg(exhibit));
    transaction.require_intact("exhibits", exhibit);
    Sha256 hash;
    read_chunks(transaction, row.integer(0), [&](QByteArrayView chunk) {
        hash.add(chunk);
        take(chunk);
    });
    if (hash.finish() != row.text(1))
        throw TamperedRow("exhibits", row.text(2));
}

} // namespace ductus

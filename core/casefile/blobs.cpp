#include "core/casefile/blobs.h"

namespace ductus {

std::int64_t new_blob(Transaction& transaction) {
    // A blob takes the number of its first chunk.
    return transaction.next_number("chunks");
}

void append_chunk(Transaction& transaction, std::int64_t blob, QByteArrayView bytes) {
    Query insert = transaction.query("INSERT INTO chunks (blob, bytes) VALUES (?, ?)", {blob});
    insert.bind_blob(bytes);
    insert.next();
}

void remove_blob(Transaction& transaction, std::int64_t blob) {
    transaction.query("DELETE FROM chunks WHERE blob = ?", {blob}).next();
}

void read_chunks(Transaction& transaction, std::int64_t blob, const ChunkReader& take) {
    for (Query row = transaction.query("SELECT bytes FROM chunks WHERE blob = ? ORDER BY number", {blob}); row.next();)
        take(row.bytes(0));
}

void read_chunks_into(Transaction& transaction, std::int64_t blob, std::span<const std::span<char>> chunks,
                      const Progress& progress) {
    Database& database = transaction.database();
    Query row = transaction.query("SELECT number FROM chunks WHERE blob = ? ORDER BY number", {blob});
    for (const std::span<char> chunk : chunks) {
        progress.check();
        database.require(row.next());
        database.read_blob("chunks", "bytes", row.integer(0), chunk);
    }
    database.require(!row.next());
}

} // namespace ductus

#pragma once

#include "core/base/records.h"
#include "core/casefile/blobs.h"

#include <QIODevice>

namespace ductus {

std::vector<ExhibitRecord> stored_exhibits(Transaction& transaction);
/// Those that came from `path` or have these bytes.
std::vector<ExhibitRecord> related_exhibits(Transaction& transaction, const QString& path, const QString& sha256);
/// The id of the next exhibit. Its documents may be added before it is.
std::int64_t next_exhibit_id(Transaction& transaction);

/// The SHA-256 of all that `bytes` holds; empty if it cannot be read.
QString device_sha256(QIODevice& bytes, const Progress& progress, const ChunkReader& also = {});

/// Stores `bytes` under the id, path and format of `exhibit`. Returns false if they do not have its hash, and the
/// caller must then discard the transaction's part.
bool store_exhibit(Transaction& transaction, const ExhibitRecord& exhibit, QIODevice& bytes, const Progress& progress);

/// Hands over the original bytes, then throws an Error if they have not the recorded hash.
void read_exhibit(Transaction& transaction, std::int64_t exhibit, const ChunkReader& take);

} // namespace ductus

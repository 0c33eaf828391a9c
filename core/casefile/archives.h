#pragma once

#include "core/base/archive.h"
#include "core/base/progress.h"
#include "core/casefile/shared_parts.h"

namespace ductus {

// A row of `models` or `checkpoints` holds an archive as a `blob` and the sizes of its `parts`.

QString archive_sha256(const Archive& archive);
/// Returns the blob.
std::int64_t store_archive(Transaction& transaction, const Archive& archive, const Progress& progress);
QByteArray part_sizes(const Archive& archive);
void remove_archive(Transaction& transaction, const std::string& table, std::int64_t number);
/// The `shared` parts are not in the row's own blob. Throws an Error if the row or the archive has not its hash.
Archive load_archive(Transaction& transaction, const std::string& table, std::int64_t number, const QString& sha256,
                     const Progress& progress, const SharedParts& shared = {});

} // namespace ductus

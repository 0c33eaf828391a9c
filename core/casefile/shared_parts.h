#pragma once

#include "core/base/archive.h"
#include "core/base/progress.h"
#include "core/casefile/transaction.h"

namespace ductus {

// Each part of a model's pretrained encoder has a blob of its own, which all models with those bytes share. So two
// models that use different numbers of layers share the layers that they have in common.

struct SharedPart {
    QString sha256;
    /// 0 if the part is empty.
    std::int64_t blob = 0;

    bool operator==(const SharedPart&) const = default;
};

/// By their names in the model's archive.
using SharedParts = std::map<QString, SharedPart>;

/// The encoder among a model's weights, under the names that it gave its parts. Empty if there is none.
Archive encoder_in(const Archive& weights);

/// Takes the encoder's parts out of `weights`, and stores those that the case lacks.
SharedParts store_shared_parts(Transaction& transaction, Archive& weights, const Progress& progress);
/// Removes those of `parts` that no model has any more.
void release_shared_parts(Transaction& transaction, const SharedParts& parts);
/// By their hashes, so it also serves a model that has since been replaced. Empty unless the case has them all.
Archive find_shared_parts(Transaction& transaction, const SharedParts& parts, const Progress& progress);
/// Whether the encoder of `weights` consists of exactly these parts.
bool has_shared_parts(const Archive& weights, const SharedParts& parts);

/// Those of all models, by hash.
std::multimap<QString, std::int64_t> shared_blobs(Transaction& transaction);

// As the column `shared` holds them.
QByteArray shared_parts_json(const SharedParts& parts);
SharedParts shared_parts_in(QByteArrayView json);

} // namespace ductus

#pragma once

#include "core/base/archive.h"
#include "core/base/progress.h"
#include "core/base/records.h"
#include "core/casefile/shared_parts.h"

namespace ductus {

struct StoredModel : ModelRecord {
    std::int64_t number = 0;
    QString weights_sha256;
    /// Its encoder. Storing the model fills this in.
    SharedParts shared;
};

/// In the order of their first training, with `primary`, `stale` and `earlier_rules` worked out.
std::vector<StoredModel> stored_models(Transaction& transaction);

/// Adds the model or, if it has a number, replaces that one. The caller has set `weights_sha256`. A loaded model brings
/// the fingerprints of its `training_texts`.
void store_model(Transaction& transaction, const StoredModel& model, const Archive& weights,
                 const QByteArray& validation, const Progress& progress, const QByteArray& training_texts = {});

/// With no `reason`, the model is no longer set aside. False if that changes nothing.
bool store_setting_aside(Transaction& transaction, const QString& label, const QString& reason);

/// These throw an Error if what they read has not its recorded hash.
Archive load_weights(Transaction& transaction, const StoredModel& model, const Progress& progress);
QByteArray load_validation(Transaction& transaction, const StoredModel& model);
QByteArray load_training_texts(Transaction& transaction, const StoredModel& model);

} // namespace ductus

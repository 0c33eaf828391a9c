#pragma once

#include "core/base/progress.h"
#include "core/casefile/log.h"

namespace ductus {

// Each audit returns one sentence for each thing that does not match.

/// Follows the log's chain, and compares every sealed row with what the log says of it. It reads no text, exhibit or
/// weights: those are checked against their rows whenever they are read.
QStringList audit_records(Transaction& transaction);
/// The same, and the file's structure and every text, exhibit and model too.
QStringList audit_case(Transaction& transaction, const Progress& progress);

/// Names what the case held at log entry number `entry`, and later entries changed or removed.
QStringList rows_changed_since(Transaction& transaction, std::int64_t entry);

} // namespace ductus

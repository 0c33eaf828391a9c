#pragma once

#include "core/base/progress.h"
#include "core/base/records.h"
#include "core/casefile/case_file.h"

namespace ductus {

std::vector<LogEntry> stored_log(Transaction& transaction);

/// Recomputes every hash and replays the log. Returns one sentence for each thing that does not match.
QStringList audit_case(Transaction& transaction, const Progress& progress);

} // namespace ductus

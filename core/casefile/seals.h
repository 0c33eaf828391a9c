#pragma once

#include "core/casefile/database.h"

namespace ductus {

/// In the log's list of changes, the hash of a row that does not exist.
constexpr const char* no_row = "-";

/// The hash of a row. `scope` is its table's name or, for a log entry, the hash of the entry before it.
QByteArray row_sha256(QByteArrayView scope, std::int64_t number, const SqlValues& values);
/// The same for the current row of a `SELECT *`, whose second column is the stored hash.
QByteArray row_sha256(QByteArrayView scope, const Query& row);

/// Says in a sentence that a row of a sealed table was changed outside Ductus.
QString tampering(const std::string& table, const QString& name);

} // namespace ductus

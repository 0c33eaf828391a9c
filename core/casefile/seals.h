#pragma once

#include "core/casefile/database.h"

namespace ductus {

/// In the log's list of changes, the hash of a row that does not exist.
constexpr const char* no_row = "-";

/// The hash of a row. `scope` is its table's name or, for a log entry, the hash of the entry before it.
QByteArray row_sha256(QByteArrayView scope, std::int64_t number, const SqlValues& values);
/// The same for the current row of a `SELECT *`, whose second column is the stored hash. Columns at the end that are
/// NULL were added after the row was written, and are left out.
QByteArray row_sha256(QByteArrayView scope, const Query& row);

/// What to call a row of a sealed table. `name` is its third column, or empty if the row is gone.
QString row_title(std::string_view table, std::int64_t number, const QString& name);
/// Says that a row was changed outside Ductus. Only a finding needs its `number`, as its name is its document's.
QString tampering(std::string_view table, const QString& name, std::int64_t number = 0);

/// For a row that is about to be used. Its message adds what to do.
class TamperedRow : public Error {
public:
    TamperedRow(std::string_view table, const QString& name, std::int64_t number = 0);

    /// As the check lists it.
    QString mismatch;
};

} // namespace ductus

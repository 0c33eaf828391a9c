#pragma once

#include "core/report/compose.h"

namespace ductus {

/// All of a report's tables as one JSON object. A cell is a number where that says all, and else its text.
QByteArray tables_as_json(const ComposedReport& report);

/// A ZIP file with each table as CSV, and index.csv with their titles.
QByteArray tables_as_zip(const ComposedReport& report);

/// Throws an Error that lists the names if no table has this one.
QByteArray table_as_csv(const ComposedReport& report, const QString& name);

} // namespace ductus

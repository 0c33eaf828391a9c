#pragma once

#include "core/ingest/reader.h"

namespace ductus {

/// ISO 8601 for each of one chat's stamps, which together settle the order of year, month and day. Those that cannot
/// be read are reported in one line, and come back empty, as do empty ones. Throws an Error if the order stays open.
QStringList stamp_dates(Source& source, const QStringList& stamps);

} // namespace ductus

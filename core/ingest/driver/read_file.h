#pragma once

#include "core/ingest/driver/file_source.h"

namespace ductus {

/// Reads a file with its reader, or an archive member by member. Returns the format, such as "jsonl" or "zip".
QString read_file(FileSource& source);

} // namespace ductus

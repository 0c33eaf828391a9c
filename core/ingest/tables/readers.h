#pragma once

#include "core/ingest/reader.h"

namespace ductus {

extern const Reader json_lines_reader;
extern const Reader json_reader;
extern const Reader csv_reader;
extern const Reader xlsx_reader;

} // namespace ductus

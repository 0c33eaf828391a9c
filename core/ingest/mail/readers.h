#pragma once

#include "core/ingest/reader.h"

namespace ductus {

/// One message: an .eml file, or a file of a Maildir.
extern const Reader eml_reader;
extern const Reader mbox_reader;
/// Outlook's PST and OST files.
extern const Reader pst_reader;

} // namespace ductus

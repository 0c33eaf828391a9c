#pragma once

#include "core/ingest/reader.h"

namespace ductus {

/// RSS, Atom, and the exports of WordPress and Blogger.
extern const Reader feed_reader;
extern const Reader warc_reader;

} // namespace ductus

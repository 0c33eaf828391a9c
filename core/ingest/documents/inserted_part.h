#pragma once

#include "core/ingest/reader.h"

namespace ductus {

/// The text and exclusions of a file that `outer` shows as a part of its own body, in whatever format. Throws an Error
/// if it cannot be read, or holds messages.
Document inserted_part(Source& outer, const QString& name, const QByteArray& bytes);

} // namespace ductus

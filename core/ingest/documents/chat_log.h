#pragma once

#include "core/ingest/documents/turns.h"
#include "core/ingest/reader.h"

namespace ductus {

/// Hands over each turn as a message. False, with nothing handed over, if some line's writer would be in doubt.
bool read_chat_log(Source& source, const Lines& lines, const SpeakerTurns& found);

} // namespace ductus

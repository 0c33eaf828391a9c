#pragma once

#include "core/ingest/corpora/placement.h"

#include <map>

namespace ductus {

/// Finds the chat exports among the files, and returns for each file the one that it belongs to, or null. An export's
/// settings, program code and attachments are nobody's prose: `stated` names them as left out.
std::vector<std::shared_ptr<const ChatExport>> place_chat_exports(const Listing& listing,
                                                                  std::map<QString, Placement>& stated);

} // namespace ductus

#pragma once

#include "core/ingest/corpora/placement.h"

#include <map>

namespace ductus {

/// Places the files of PAN's attribution and verification problems. Each document's id begins with its problem's name.
/// The files that hold the true answers are marked as metadata, and never read.
void place_pan(const Listing& listing, std::map<QString, Placement>& stated);

} // namespace ductus

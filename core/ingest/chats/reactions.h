#pragma once

#include "core/base/document.h"
#include "core/base/progress.h"

#include <span>

namespace ductus {

/// A phone sends a reaction as a text of its own making, which quotes the other person. Excludes those among the
/// messages of one phone.
void exclude_reactions(std::span<Document> messages, const Progress& progress);

} // namespace ductus

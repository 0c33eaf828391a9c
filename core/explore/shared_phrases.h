#pragma once

#include "core/explore/habits.h"

namespace ductus {

/// The at most 50 longest runs of 4 to 12 words, with no mark between them, that occur both in the documents before
/// `split` and in the rest.
std::vector<CountedHabit> shared_phrases(const TokenStreams& tokens, std::size_t split, const Progress& progress);

} // namespace ductus

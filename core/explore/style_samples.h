#pragma once

#include "core/explore/word_table.h"

namespace ductus {

/// The documents of each sample.
using SampleMembers = std::vector<std::vector<int>>;

/// Takes each document alone, or pools them by writer, and fills in the table's `samples`, `fitted` and `notes`.
/// `words` has each document's length. Throws an Error that says what to choose if there are too few or too many.
SampleMembers choose_style_samples(WordTable& table, std::span<const Document> documents, std::span<const int> words,
                                   SamplePooling pooling, SampleLimits limits);

} // namespace ductus

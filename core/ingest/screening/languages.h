#pragma once

#include "core/ingest/screening/wording.h"

namespace ductus {

/// The name of a text's language, or else of its script, for the user. Empty if the text is too short or too mixed to
/// tell. It is a coarse guess from the commonest words, good only for noticing that two texts differ.
QString guess_language(const Document& document, std::span<const WordHash> words);
/// The same, from no more of the text than it takes.
QString guess_language(const Document& document);

} // namespace ductus

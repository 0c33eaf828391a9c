#pragma once

#include "core/base/document.h"
#include "core/ingest/scans/tesseract.h"

#include <span>

namespace ductus {

// Errors of recognition look like spelling habits, so recognised text is a draft: an unassigned document, all of which
// is excluded, with one fixed reason for its doubtful words and another for the rest.

/// The words as text, with the exclusions of a draft.
Document draft_of(std::span<const RecognisedWord> words);

bool is_draft(const Document& document);
/// In order.
std::vector<Span> doubtful_words(const Document& draft);

} // namespace ductus

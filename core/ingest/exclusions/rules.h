#pragma once

#include "core/base/document.h"
#include "core/ingest/exclusions/lines.h"

#include <optional>

// The rules that default_exclusions combines. Each result is in order and does not overlap.

namespace ductus {

/// A block of "From:", "To:" and "Subject:" lines, with the name and time that Lotus Notes puts above it.
struct HeaderBlock {
    /// Lines [first, end). If there is no block, the search may go on at `end`.
    int first = 0;
    int end = 0;
    bool found = false;
};

/// A header block that starts later is never the text's own.
constexpr int longest_letterhead = 300;

/// The block whose first label is on `line`.
HeaderBlock header_block_at(const Lines& lines, int line);

/// Quoted lines with their introductions, and everything from the start of an earlier message. A header block at the
/// top is the text's own, as in a memo or a printed mail, unless the text `is_mail_body`.
std::vector<Exclusion> quoted_passages(const Lines& lines, bool is_mail_body);

/// Legal notices, and the lines that mail programs add.
std::vector<Exclusion> stock_notices(const Lines& lines);

/// The signature block at the end of the lines [first, end).
std::optional<Exclusion> signature_block(const Lines& lines, int first, int end);

} // namespace ductus

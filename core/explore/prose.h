#pragma once

#include "core/text/normalise.h"
#include "core/text/tokens.h"

namespace ductus {

/// What the author wrote between two exclusions, normalised. No phrase or pattern reaches from one stretch to the next.
struct Stretch {
    /// In the document's text.
    Span source;
    QString text;
    std::vector<Token> tokens;
};

/// Those that hold any text.
std::vector<Stretch> stretches_of(const Document& document, Layout layout = Layout::Ignored);

/// Words and numbers.
int words_in(std::span<const Stretch> stretches);

/// 0 if there are no words.
inline double per_thousand(qint64 count, qint64 words) {
    return words > 0 ? 1000 * double(count) / double(words) : 0;
}

} // namespace ductus

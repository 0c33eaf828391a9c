#pragma once

#include "core/text/normalise.h"
#include "core/text/tokens.h"

namespace ductus {

/// What the author wrote between two exclusions, normalised. No phrase or pattern reaches from one stretch to the next.
struct Stretch {
    /// In the document's text.
    Span source;
    QString text;
    /// An emoticon is one mark.
    std::vector<Token> tokens;
    std::vector<Span> emoticons;
    /// As the case counts a document's words. No strike changes it.
    int words = 0;
    /// With their spans in `text`. A tag that an exclusion divides is in the first stretch that holds a part of it. A
    /// strike must be there whole.
    std::vector<Code> codes;
};

/// `text` is normalised already.
Stretch stretch_of_text(QString text);

/// Those that hold any text.
std::vector<Stretch> stretches_of(const Document& document, Layout layout = Layout::Ignored);

/// Words and numbers.
int words_in(std::span<const Stretch> stretches);

Span without_outer_spaces(const QString& text, Span span);

/// The numbers of the tokens that `span` touches. If it touches none, both ends are that of the next one.
Span tokens_under(const Stretch& stretch, Span span);

/// The strike that takes a hit of `form` at `span` out of every count, or null. A Finder has asked this already.
const Code* strike_on(const Stretch& stretch, Span span, QStringView form = {});

/// 0 if there are no words.
inline double per_thousand(qint64 count, qint64 words) {
    return words > 0 ? 1000 * double(count) / double(words) : 0;
}

} // namespace ductus

#pragma once

#include "core/base/document.h"

namespace ductus {

/// Excludes what has been written to the text since `start`, without the space around it.
void exclude_since(Document& document, qsizetype start, const QString& reason);

/// `body`, followed by `appendix` as an exclusion: it is shown, but not analysed.
Document with_appendix(Document body, const QString& appendix, const QString& reason);

/// Footnotes and endnotes are such an appendix, as they mostly cite others.
Document with_footnotes(Document body, const QString& footnotes);

} // namespace ductus

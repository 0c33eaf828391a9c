#pragma once

#include "core/base/document.h"

namespace ductus {

/// `body`, followed by its footnotes and endnotes as an exclusion: they are shown, but mostly cite others.
Document with_footnotes(QString body, const QString& footnotes);

} // namespace ductus

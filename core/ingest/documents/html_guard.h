#pragma once

#include <QByteArray>

namespace ductus {

/// UTF-8 markup made fit for Gumbo, whose time is quadratic in depth and in attributes, and which aborts on some
/// misplaced SVG, MathML and templates. Those, comments, scripts and other parts that hold no prose are cut out.
/// Throws an Error if the rest is past a limit.
QByteArray guarded_html(QByteArrayView html);

} // namespace ductus

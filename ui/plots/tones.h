#pragma once

#include "core/report/figure.h"

#include <QColor>
#include <QFont>

namespace ductus {

// PDF/A has no transparency, so every colour here is opaque.

QColor tone_colour(Tone tone);
/// Okabe and Ito's colours, which readers with the common kinds of colour blindness can tell apart.
QColor series_colour(int series);
/// `from` at 0 and `to` at 1.
QColor blend(const QColor& from, const QColor& to, double share);
/// The background of a word with this Highlight::strength; dark text stays legible on it.
QColor highlight_colour(double strength);

namespace colours {
inline constexpr QColor excluded_ink{0x7b, 0x87, 0x94};
inline constexpr QColor excluded_wash{0xec, 0xee, 0xf0};
inline constexpr QColor pointed_at{0xff, 0xe9, 0x9c};
} // namespace colours

/// Sized in pixels and unhinted, so that it measures the same on every device. Symbola comes before any colour emoji
/// font, whose glyphs print blank.
QFont print_font(int pixels, bool bold = false);

} // namespace ductus

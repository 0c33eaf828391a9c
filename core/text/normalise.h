#pragma once

#include "core/base/document.h"
#include "core/text/mapped_text.h"

#include <span>

namespace ductus {

/// Stands where an explainer has hidden words. No feature may contain or span it. Normalised text never holds it.
constexpr char16_t gap_mark = u'\uFFFC';

/// For a reader to whom hidden words were never there.
inline QString without_gaps(QString text) {
    return text.remove(QString(u' ') + gap_mark).remove(gap_mark);
}

/// Whether line ends, runs of spaces and the shape of quotes count as evidence.
enum class Layout { Ignored, Kept };

/// The text that methods see: exclusions cut out, composed (NFC), each run of white space one space, none at the ends,
/// curly quotes straight, and soft hyphens, direction marks and control characters dropped. Spelling, case,
/// punctuation, emoji and the zero-width non-joiner stay.
QString normalise(QStringView text, std::span<const Exclusion> exclusions = {}, Layout layout = Layout::Ignored);

/// The same text, mapped back to `text`.
MappedText normalise_mapped(QStringView text, std::span<const Exclusion> exclusions = {},
                            Layout layout = Layout::Ignored);

inline QString analysed_text(const Document& document, Layout layout = Layout::Ignored) {
    return normalise(document.text, document.exclusions, layout);
}

} // namespace ductus

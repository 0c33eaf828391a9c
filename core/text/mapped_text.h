#pragma once

#include "core/base/span.h"

#include <QString>

#include <vector>

namespace ductus {

/// Text derived from another, with the way back.
struct MappedText {
    QString text;
    /// For each UTF-16 unit of `text`, the span of the source that it came from.
    std::vector<Span> origins;

    /// The source of a span of `text` that is not empty.
    Span source_of(Span span) const { return {origins[span.start].start, origins[span.end - 1].end}; }
};

} // namespace ductus

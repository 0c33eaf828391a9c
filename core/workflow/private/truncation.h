#pragma once

#include "core/base/document.h"

namespace ductus {

/// Keeps the first `length` units of the text, with the exclusions and the whole codes that lie in them.
inline void truncate_document(Document& document, int length) {
    document.text.truncate(length);
    std::erase_if(document.codes, [length](const Code& code) { return code.span.end > length; });
    std::erase_if(document.exclusions, [length](const Exclusion& one) { return one.span.start >= length; });
    for (Exclusion& exclusion : document.exclusions)
        exclusion.span.end = std::min(exclusion.span.end, length);
}

} // namespace ductus

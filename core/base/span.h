#pragma once

namespace ductus {

/// [start, end) in UTF-16 units, as QString and the widgets count. Only the commands convert to code points.
struct Span {
    int start = 0;
    int end = 0;

    int length() const { return end - start; }
    bool operator==(const Span&) const = default;
};

} // namespace ductus

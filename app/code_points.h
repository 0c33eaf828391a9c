#pragma once

#include "core/base/span.h"

#include <QString>

#include <algorithm>
#include <vector>

namespace ductus {

/// Converts between the UTF-16 units that Ductus counts and the code points that its commands count.
class CodePoints {
public:
    explicit CodePoints(QStringView text) {
        for (int unit = 0; unit < text.size(); ++unit)
            if (unit == 0 || !text[unit].isLowSurrogate() || !text[unit - 1].isHighSurrogate())
                starts_.push_back(unit);
        starts_.push_back(int(text.size()));
    }

    int count() const { return int(starts_.size()) - 1; }
    Span from_units(Span span) const { return {index_of(span.start), index_of(span.end)}; }
    /// `span` lies within `count()`.
    Span to_units(Span span) const { return {starts_[span.start], starts_[span.end]}; }

private:
    int index_of(int unit) const { return int(std::ranges::lower_bound(starts_, unit) - starts_.begin()); }

    std::vector<int> starts_;
};

} // namespace ductus

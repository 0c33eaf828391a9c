#pragma once

#include <QStringView>

namespace ductus {

/// Calls `found(bucket)` for each run of three UTF-16 units, with a bucket below 2 to the power `bits`.
template <int bits, class Found>
void for_each_triple(QStringView text, const Found& found) {
    std::uint64_t window = 0;
    for (qsizetype at = 0; at < text.size(); ++at) {
        window = (window << 16 | text[at].unicode()) & 0xffff'ffff'ffffULL;
        if (at >= 2)
            found(std::size_t((window ^ window >> 23) * 0x9e3779b97f4a7c15ULL >> (64 - bits)));
    }
}

} // namespace ductus

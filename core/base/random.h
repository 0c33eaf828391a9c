#pragma once

#include <cstdint>
#include <iterator>
#include <random>
#include <utility>

namespace ductus {

/// Seeded random numbers that are the same on every platform, which the standard distributions are not.
class Random {
public:
    /// Each `stream` of one seed is independent, so parallel work can take one for each item.
    explicit Random(std::uint64_t seed, std::uint64_t stream = 0) : engine_(seed + stream * 0x9e3779b97f4a7c15ULL) {}

    std::uint64_t bits() { return engine_(); }
    /// In [0, 1).
    double uniform() { return double(bits() >> 11) * 0x1p-53; }
    /// In [0, count).
    std::size_t below(std::size_t count) { return std::size_t(uniform() * double(count)); }

    template <class Range>
    void shuffle(Range& range) {
        for (std::size_t i = std::size(range); i > 1; --i)
            std::swap(range[i - 1], range[below(i)]);
    }

private:
    std::mt19937_64 engine_;
};

} // namespace ductus

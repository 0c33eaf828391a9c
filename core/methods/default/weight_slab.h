#pragma once

#include "core/statistics/matrix.h"
#include "core/statistics/sparse.h"

#include <array>
#include <bit>

namespace ductus {

/// For each feature, the weights of up to `width` candidates in one cache line. Descent spends its time waiting for
/// these lines, so each weight keeps only the upper half of a float (bfloat16).
class WeightSlab {
public:
    static constexpr std::size_t width = 2 * lane_count;
    using Row = std::array<float, width>;

    explicit WeightSlab(std::size_t features = 0) : lines_(features) {}

    [[gnu::always_inline]] Row row(std::size_t feature) const {
        Row weights{};
        for (std::size_t lane = 0; lane < lane_count; ++lane) {
            weights[lane] = upper(lines_[feature][lane]);
            weights[lane_count + lane] = lower(lines_[feature][lane]);
        }
        return weights;
    }
    [[gnu::always_inline]] void set_row(std::size_t feature, const Row& weights) {
        for (std::size_t lane = 0; lane < lane_count; ++lane)
            lines_[feature][lane] = pair(weights[lane], weights[lane_count + lane]);
    }
    void add(std::size_t feature, std::size_t column, float amount) {
        std::uint32_t& both = lines_[feature][column % lane_count];
        both = column < lane_count ? pair(upper(both) + amount, lower(both)) : pair(upper(both), lower(both) + amount);
    }

    /// The entries' inner product with each column.
    Row products(std::span<const SparseEntry> entries) const;
    /// The same with each value multiplied by its feature's factor. `square` becomes Σ factor × value².
    Row products(std::span<const SparseEntry> entries, const float* factors, float& square) const;
    /// Adds value × `amounts` to the row of each entry.
    void add(std::span<const SparseEntry> entries, const Row& amounts);

private:
    using Line = std::array<std::uint32_t, lane_count>;

    static float upper(std::uint32_t both) { return std::bit_cast<float>(both & 0xffff'0000U); }
    static float lower(std::uint32_t both) { return std::bit_cast<float>(both << 16); }
    /// Each is rounded to the nearest.
    static std::uint32_t pair(float upper, float lower) {
        return ((std::bit_cast<std::uint32_t>(upper) + 0x8000) & 0xffff'0000U) |
               (std::bit_cast<std::uint32_t>(lower) + 0x8000) >> 16;
    }
    template <class ValueOf>
    Row gather(std::span<const SparseEntry> entries, const ValueOf& value_of) const;

    std::vector<Line, LineAllocator<Line>> lines_;
};

} // namespace ductus

#include "core/statistics/sparse_products.h"

#include "core/base/parallel.h"
#include "core/statistics/matrix.h"

namespace ductus {
namespace {

/// So many of the right rows are laid out densely, side by side, so that their sums fill the vector registers.
constexpr std::size_t panel_width = 64;
/// The panel is worked through in strips of so many indices, which stay in the first-level cache.
constexpr std::size_t strip_height = 128;

/// Rows cut into strips, and stored strip by strip.
struct Strips {
    Strips(const SparseRows& source, std::uint32_t first, std::size_t strips)
        : rows(source.size()), starts(strips * rows + 1) {
        const auto for_each_row = [&](const auto& visit) {
            // Neighbouring rows share cache lines, so each thread takes a long run of them.
            constexpr std::size_t run = 128;
            parallel_for((rows + run - 1) / run, {}, [&](std::size_t part) {
                std::vector<std::size_t> by_strip(strips);
                for (std::size_t row = part * run; row < std::min(rows, (part + 1) * run); ++row)
                    visit(row, by_strip);
            });
        };
        for_each_row([&](std::size_t row, std::vector<std::size_t>& counts) {
            for (const SparseEntry entry : source[row])
                ++counts[(entry.index - first) / strip_height];
            for (std::size_t strip = 0; strip < strips; ++strip)
                starts[strip * rows + row + 1] = std::exchange(counts[strip], 0);
        });
        std::partial_sum(starts.begin(), starts.end(), starts.begin());
        offsets.resize(starts.back());
        values.resize(starts.back());
        for_each_row([&](std::size_t row, std::vector<std::size_t>& next) {
            for (std::size_t strip = 0; strip < strips; ++strip)
                next[strip] = starts[strip * rows + row];
            for (const SparseEntry entry : source[row]) {
                const std::size_t at = next[(entry.index - first) / strip_height]++;
                offsets[at] = std::uint8_t((entry.index - first) % strip_height);
                values[at] = entry.value;
            }
        });
    }

    std::size_t rows;
    std::vector<std::size_t> starts;
    std::vector<std::uint8_t, LineAllocator<std::uint8_t>> offsets;
    std::vector<float, LineAllocator<float>> values;
};

/// Adds one strip's share to `sums`, which has a row for each of the last rows.
DUCTUS_VECTORISED void add_strip(const Strips& left, std::size_t strip, const float* panel, Matrix& sums) {
    const std::size_t* const starts = &left.starts[(strip + 1) * left.rows - sums.rows()];
    const std::uint8_t* const offsets = left.offsets.data();
    const float* const values = left.values.data();
    for (std::size_t row = 0; row < sums.rows(); ++row) {
        float* const stored = sums.row(row).data();
        float held[panel_width];
#pragma GCC unroll 64
        for (std::size_t column = 0; column < panel_width; ++column)
            held[column] = stored[column];
        for (std::size_t i = starts[row]; i < starts[row + 1]; ++i) {
            const float* const cells = panel + offsets[i] * panel_width;
#pragma GCC unroll 64
            for (std::size_t column = 0; column < panel_width; ++column)
                held[column] += values[i] * cells[column];
        }
#pragma GCC unroll 64
        for (std::size_t column = 0; column < panel_width; ++column)
            stored[column] = held[column];
    }
}

} // namespace

void write_inner_products(const SparseRows& left, const SparseRows& right, std::uint32_t first, std::uint32_t end,
                          std::span<const std::span<float>> cells, const Progress& progress) {
    const std::size_t strip_count = (end - first + strip_height - 1) / strip_height;
    const Strips strips(left, first, strip_count);
    parallel_for((right.size() + panel_width - 1) / panel_width, progress, [&](std::size_t block) {
        const std::size_t from = block * panel_width;
        Matrix panel(strip_count * strip_height, panel_width);
        for (std::size_t column = from; column < std::min(right.size(), from + panel_width); ++column)
            for (const SparseEntry entry : right[column])
                panel(entry.index - first, column - from) = entry.value;
        const std::span wanted(std::ranges::upper_bound(cells, from, {}, &std::span<float>::size), cells.end());
        Matrix sums(wanted.size(), panel_width);
        for (std::size_t strip = 0; strip < strip_count; ++strip)
            add_strip(strips, strip, panel.row(strip * strip_height).data(), sums);
        for (std::size_t row = 0; row < wanted.size(); ++row)
            std::copy_n(sums.row(row).begin(), std::min(panel_width, wanted[row].size() - from), &wanted[row][from]);
    });
}

} // namespace ductus

#include "core/neural/kernels/word_convolution.h"

#include "core/base/parallel.h"

#include <algorithm>

namespace ductus {
namespace {

/// So many filters are worked on together; each bank is a multiple.
constexpr int filter_block = 64;

/// Calls `visit(width, filters, first filter, first column)` for each block.
template <class Visit>
[[gnu::always_inline]] inline void for_each_block(const Visit& visit) {
    int filter = 0;
    int column = 0;
    for (const FilterBank& bank : filter_banks) {
        for (int block = 0; block < bank.filters; block += filter_block)
            visit(bank, filter + block, column + block);
        filter += bank.filters;
        column += bank.width * bank.filters;
    }
}

} // namespace

DUCTUS_VECTORISED
void convolve_word(const float* table, const float* biases, std::span<const int> word, float* __restrict responses,
                   std::int32_t* __restrict places) {
    const int length = int(word.size());
    for_each_block([&](const FilterBank& bank, int filter, int column) __attribute__((always_inline)) {
        const int reach = std::min(bank.width, length);
        const auto row_at = [&](int place, int offset) {
            return table + std::size_t(word[place + offset]) * filter_columns + column + offset * bank.filters;
        };
#pragma omp simd
        for (int i = filter; i < filter + filter_block; ++i) {
            responses[i] = 0;
            places[i] = -1;
        }
        for (int place = 0; length > 0 && place + reach <= length; ++place) {
            alignas(64) std::array<float, filter_block> sums;
            const float* const first = row_at(place, 0);
#pragma omp simd
            for (int i = 0; i < filter_block; ++i)
                sums[i] = biases[filter + i] + first[i];
            for (int offset = 1; offset < reach; ++offset) {
                const float* const row = row_at(place, offset);
#pragma omp simd
                for (int i = 0; i < filter_block; ++i)
                    sums[i] += row[i];
            }
#pragma omp simd
            for (int i = 0; i < filter_block; ++i) {
                const float best = responses[filter + i];
                const std::int32_t best_place = places[filter + i];
                places[filter + i] = best_place + (-int(sums[i] > best) & (place - best_place));
                responses[filter + i] = std::max(best, sums[i]);
            }
        }
    });
}

DUCTUS_VECTORISED
void convolve_word_back(const float* gradient, std::span<const int> word, const std::int32_t* places,
                        float* __restrict table_gradient) {
    const int length = int(word.size());
    for_each_block([&](const FilterBank& bank, int filter, int column) __attribute__((always_inline)) {
        const int reach = std::min(bank.width, length);
        for (int place = 0; length > 0 && place + reach <= length; ++place) {
            std::array<float, filter_block> won;
#pragma omp simd
            for (int i = 0; i < filter_block; ++i)
                won[i] = float(places[filter + i] == place) * gradient[filter + i];
            for (int offset = 0; offset < reach; ++offset) {
                float* row = table_gradient + std::size_t(word[place + offset]) * filter_columns + column +
                             offset * bank.filters;
                for (int i = 0; i < filter_block; ++i)
                    row[i] += won[i];
            }
        }
    });
}

} // namespace ductus

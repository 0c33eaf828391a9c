#pragma once

#include <array>
#include <cstdint>
#include <span>

namespace ductus {

// The RDNN's convolutions over a word's characters, with ReLU and the maximum over the word. A convolution of
// embeddings is a sum of rows of one table, which holds each character's embedding times each filter's weights at each
// offset. That spares the multiplications, and only a filter's best position takes part in learning.

struct FilterBank {
    int width;
    int filters;
};
constexpr std::array<FilterBank, 4> filter_banks{{{3, 64}, {4, 128}, {5, 256}, {7, 512}}};
constexpr int word_filters = 64 + 128 + 256 + 512;
/// A character's row of the table: bank after bank, and within a bank offset after offset.
constexpr int filter_columns = 3 * 64 + 4 * 128 + 5 * 256 + 7 * 512;

/// Writes each filter's response, and where in the word it begins, or -1 if the response is 0. A word that is shorter
/// than a filter is padded with zeros.
void convolve_word(const float* table, const float* biases, std::span<const int> word, float* responses,
                   std::int32_t* places);

/// Adds a word's share to the table's gradient.
void convolve_word_back(const float* gradient, std::span<const int> word, const std::int32_t* places,
                        float* table_gradient);

} // namespace ductus

#pragma once

#include "core/methods/encoder/text_encoder.h"

namespace ductus {

// A text's profile holds, for each feed-forward unit of the encoder's highest layers, the mean over the text's tokens
// of its activation, or of 0 where that is negative. Each sentence is encoded on its own, so a profile does not depend
// on how long its text is, and texts that share a sentence share its work.

constexpr int most_profiled_layers = 3;
/// A longer sentence is cut evenly.
constexpr int longest_encoded_window = 126;

std::size_t profile_size(const EncoderShape& shape);

/// A row for each text, of zeros if it has no token. No bit of it depends on the other texts.
Matrix activation_profiles(const TextEncoder& encoder, std::span<const QString> texts, const Progress& progress);

struct TokenProducts {
    std::vector<Span> spans;
    /// A row for each token.
    Matrix products;
};

/// What each token adds to its text's profile before the mean is taken, times `weights`.
TokenProducts token_products(const TextEncoder& encoder, const QString& text, const Matrix& weights,
                             const Progress& progress);

} // namespace ductus

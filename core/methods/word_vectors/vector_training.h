#pragma once

#include "core/methods/word_vectors/word_vectors.h"

namespace ductus {

enum class VectorTask { SkipGram, Cbow };

/// Trains a vector for each lower-case token that occurs at least twice, on one thread so that a seed repeats. The
/// columns have mean 0 and are uncorrelated, with a spread like GloVe's.
WordVectors train_word_vectors(std::span<const QString> texts, int dimensions, VectorTask task, std::uint64_t seed,
                               const Progress& progress);

} // namespace ductus

#pragma once

#include "core/methods/word_vectors/word_vectors.h"

#include <QSet>

namespace ductus {

/// A file may hold millions of words; only its `first` ones and these are kept.
struct WantedWords {
    int first = 0;
    QSet<QString> words;
};

/// Reads GloVe, word2vec (text or binary) or fastText (.vec or .bin), told apart by content. A fastText .bin also gives
/// wanted words that it does not list a vector, from their letters. Throws an Error that names the file and the fault.
WordVectors read_word_vectors(const QString& path, const WantedWords& wanted, const Progress& progress);

/// False for NaN, and for a size that no trained vector has and whose square could overflow.
inline bool is_vector_value(float value) {
    return std::abs(value) <= 1e6F;
}

} // namespace ductus

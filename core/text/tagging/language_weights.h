#pragma once

#include "core/base/archive.h"
#include "core/text/tagging/treebank.h"

namespace ductus {

/// What one treebank taught: the content of a `.tagger` file.
struct LanguageWeights {
    /// For Tagger.
    Archive tagger;
    /// For Parser. Empty if the treebank has no trees.
    Archive parser;

    bool has_parser() const { return !parser.entries.empty(); }
};

/// The same treebank and seed give the same weights.
LanguageWeights train_language(const Treebank& treebank, std::uint64_t seed, const Progress& progress);

/// Replaces the file whole, or throws an Error and leaves it as it was.
void write_language(const LanguageWeights& weights, const QString& path);
/// Throws an Error that names the file if it is unreadable, of another kind or damaged.
LanguageWeights read_language(const QString& path);

/// Shares of a treebank's words, punctuation included, given its own sentences and words.
struct TaggingAccuracy {
    std::size_t words = 0;
    /// UPOS.
    double tags = 0;
    /// UAS and LAS, from the tagger's tags. Absent unless there are both a parser and trees.
    std::optional<double> heads;
    std::optional<double> heads_and_relations;
    /// Of tagging alone, on one thread.
    double words_per_second = 0;
};

TaggingAccuracy test_language(const LanguageWeights& weights, const Treebank& treebank, const Progress& progress);

} // namespace ductus

#pragma once

#include "core/text/tagging/perceptron.h"
#include "core/text/tagging/treebank.h"

namespace ductus {

struct Dependency {
    /// The index of a word, or no_head for the root.
    int head = no_head;
    QString relation;
};

/// Builds a projective dependency tree in one pass, and then names its arcs. It is immutable, so any number of threads
/// may use it.
class Parser {
public:
    /// Every sentence has a tree. Their tags should be a tagger's, with its mistakes.
    static Archive train(std::span<const TreebankSentence> sentences, std::uint64_t seed, const Progress& progress);

    /// Throws an Error if the archive is damaged.
    explicit Parser(const Archive& weights);

    /// One for each word of a sentence.
    std::vector<Dependency> parse(std::span<const QStringView> words, std::span<const Tag> tags) const;

private:
    QStringList relation_names_;
    Perceptron moves_;
    Perceptron relations_;
};

} // namespace ductus

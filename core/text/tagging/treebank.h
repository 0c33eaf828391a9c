#pragma once

#include "core/base/progress.h"

#include <QStringList>

#include <vector>

namespace ductus {

/// The parts of speech of Universal Dependencies.
enum class Tag : std::uint8_t {
    Adjective,
    Adposition,
    Adverb,
    Auxiliary,
    Coordinator,
    Determiner,
    Interjection,
    Noun,
    Numeral,
    Particle,
    Pronoun,
    ProperNoun,
    Punctuation,
    Subordinator,
    Symbol,
    Verb,
    Other
};
constexpr int tag_count = int(Tag::Other) + 1;

/// The head of a sentence's root, and of a word that its treebank leaves unattached.
constexpr int no_head = -1;

struct TreebankSentence {
    /// Words that are written as one: "don't" for "do" and "n't".
    struct Contraction {
        QString form;
        int first = 0;
        int last = 0;
    };

    QStringList words;
    std::vector<Tag> tags;
    /// Indices of words. Empty if the treebank gives this sentence no tree.
    std::vector<int> heads;
    /// Universal relations, without their subtypes: "nmod" for "nmod:poss".
    QStringList relations;
    std::vector<Contraction> contractions;

    std::vector<QStringView> views() const { return {words.begin(), words.end()}; }
};

using Treebank = std::vector<TreebankSentence>;

/// Reads CoNLL-U, which is UTF-8. Throws an Error that names the file and the line if it is malformed or holds no
/// words.
Treebank read_treebank(const QString& path, const Progress& progress);

} // namespace ductus

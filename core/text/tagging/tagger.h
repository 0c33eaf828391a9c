#pragma once

#include "core/text/tagging/lexicon.h"
#include "core/text/tagging/perceptron.h"
#include "core/text/tokens.h"

namespace ductus {

struct TaggedWord {
    Token token;
    Tag tag = Tag::Other;
};

/// Tags parts of speech from left to right. It is immutable, so any number of threads may use it.
class Tagger {
public:
    /// The same sentences and seed give the same weights.
    static Archive train(std::span<const TreebankSentence* const> sentences, std::uint64_t seed,
                         const Progress& progress);

    /// Throws an Error if the archive is damaged.
    explicit Tagger(const Archive& weights);
    const Archive& weights() const { return weights_; }

    /// One sentence, cut into words as its treebank would.
    std::vector<Tag> tag(std::span<const QStringView> words) const;
    /// A whole text, by sentence. ICU's tokens are cut further where the treebank does so; gap marks are left out.
    std::vector<std::vector<TaggedWord>> tag_text(QStringView text) const;

    bool knows(QStringView word) const { return lexicon_.knows(word); }
    /// Whether it knows enough of the words of these texts for them to be in its language.
    bool suits(std::span<const QString> texts) const;

private:
    Archive weights_;
    Lexicon lexicon_;
    Perceptron perceptron_;
};

/// Training sentences are dealt into this many parts, and what is learnt from the rest is tried on each part, so that
/// training meets unknown words and wrong tags as often as use does.
constexpr std::size_t treebank_parts = 5;
std::size_t treebank_part(std::size_t sentence, std::size_t sentences);
std::vector<const TreebankSentence*> without_part(std::span<const TreebankSentence* const> sentences, std::size_t part);

} // namespace ductus

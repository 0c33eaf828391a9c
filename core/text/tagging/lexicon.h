#pragma once

#include "core/base/archive.h"
#include "core/text/tagging/treebank.h"

#include <boost/unordered/unordered_flat_map.hpp>

namespace ductus {

/// What a treebank says of its words one by one: which tags they take, and which written words are two.
class Lexicon {
public:
    explicit Lexicon(std::span<const TreebankSentence* const> sentences);
    /// Throws an Error if the archive is damaged.
    explicit Lexicon(const Archive& archive);
    Archive save() const;

    struct Tags {
        /// One bit for each tag that the word often takes. None for an unknown word.
        std::uint32_t usual = 0;
        std::uint32_t commonest = tag_count;
    };
    /// `word` is a folded_word.
    Tags tags(std::uint64_t word) const;
    bool knows(QStringView word) const;

    /// Where the treebank would cut a written word in two (2 for "don't"); 0 if it would not.
    int cut(QStringView word) const;

private:
    void learn_cuts(std::span<const TreebankSentence* const> sentences);

    boost::unordered_flat_map<std::uint64_t, Tags> tags_;
    boost::unordered_flat_map<std::uint64_t, int> cuts_;
    /// How often each ending with an apostrophe ("n't", "'s") was cut off. These come off any word.
    boost::unordered_flat_map<std::uint64_t, int> endings_;
};

} // namespace ductus

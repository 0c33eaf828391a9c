#pragma once

#include "core/base/archive.h"

namespace ductus {

/// What an encoder's tokenizer files say. A token's number is its place in `vocabulary`.
struct SubwordRules {
    enum Option : std::uint32_t {
        /// RoBERTa's byte-level BPE. With neither it nor Unigram, BERT's WordPiece.
        BytePairs = 1,
        PrefixSpace = 2,
        LowerCase = 4,
        StripAccents = 8,
        SplitChinese = 16,
        /// XLM-RoBERTa's SentencePiece.
        Unigram = 32,
        /// Before all else, as sentence-transformers does it for any kind of tokenizer.
        LowerCaseFirst = 64,
    };

    /// A token that is taken whole wherever the text spells it. Special tokens such as "[SEP]" are among them only
    /// in models of format 1.
    struct Added {
        enum Option : std::uint32_t { AfterNormalising = 1, WholeWord = 2, TakesSpaceBefore = 4, TakesSpaceAfter = 8 };
        int token = 0;
        std::uint32_t options = 0;
    };

    struct Merge {
        int left = 0;
        int right = 0;
        int merged = 0;
    };

    struct Special {
        /// These two enclose each sequence.
        int first = 0;
        int last = 0;
        int unknown = 0;
    };

    std::uint32_t options = 0;
    QStringList vocabulary;
    Special special;
    std::vector<Added> added;
    /// Earlier merges are made first.
    std::vector<Merge> merges;
    /// With Unigram, each token's log-probability, or `no_piece` if no text is cut into it.
    std::vector<float> scores;
    /// With Unigram, what a CharacterMap is made from.
    QByteArray character_map;

    static constexpr float no_piece = 1;

    bool has(Option option) const { return (options & option) != 0; }

    Archive save() const;
    /// Throws an Error if the archive is damaged.
    static SubwordRules load(const Archive& archive);
};

} // namespace ductus

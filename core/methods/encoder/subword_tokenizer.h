#pragma once

#include "core/methods/encoder/subword_rules.h"
#include "core/text/mapped_text.h"

#include <QHash>

namespace ductus {

struct Subword {
    int token = 0;
    Span span;
};

/// WordPiece, byte-level BPE or SentencePiece's unigram model, as Hugging Face's `tokenizers` applies them. Any number
/// of threads may use it.
class SubwordTokenizer {
public:
    /// The part that differs between the kinds. It meets no added token.
    class Cutter {
    public:
        virtual ~Cutter() = default;
        virtual MappedText normalised(QStringView text) const = 0;
        /// Appends the tokens, with their spans of `normalised`.
        virtual void cut(QStringView normalised, std::vector<Subword>& subwords) const = 0;
    };

    explicit SubwordTokenizer(SubwordRules rules);
    const SubwordRules& rules() const { return rules_; }

    /// Without the two that enclose a sequence.
    std::vector<int> tokens(QStringView text) const;
    /// The same tokens, each with what it stands for in `text`. No span is empty, and neither starts nor ends run
    /// backwards. Tokens that share a character share its span, and a span may begin with a space.
    std::vector<Subword> subwords(QStringView text) const;

private:
    struct Spelling : SubwordRules::Added {
        QString text;
    };
    /// By first character, longest first.
    using Spellings = QHash<QChar, std::vector<Spelling>>;

    /// `between` gets the text around the added tokens, and appends tokens with spans of what it got.
    static void take_added(QStringView text, const Spellings& spellings, std::vector<Subword>& subwords,
                           const std::function<void(QStringView)>& between);

    std::vector<Subword> subwords_as_cased(QStringView text) const;

    SubwordRules rules_;
    std::shared_ptr<const Cutter> cutter_;
    Spellings raw_spellings_;
    Spellings normalised_spellings_;
};

/// Reads a character and moves `at` past it. Half a surrogate pair is U+FFFD.
char32_t next_character(QStringView text, int& at);

QHash<QString, int> token_numbers(const QStringList& vocabulary);

std::shared_ptr<const SubwordTokenizer::Cutter> word_piece_cutter(const SubwordRules& rules);
std::shared_ptr<const SubwordTokenizer::Cutter> byte_pair_cutter(const SubwordRules& rules);
std::shared_ptr<const SubwordTokenizer::Cutter> unigram_cutter(const SubwordRules& rules);

} // namespace ductus

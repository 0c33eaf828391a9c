#pragma once

#include "core/text/tagging/perceptron.h"
#include "core/text/tagging/treebank.h"

namespace ductus {

/// A sentence part of the way through arc-hybrid parsing (Kuhlmann and others 2011). The root waits after the last
/// word.
class ParseState {
public:
    /// Left makes the next word the head of the top of the stack; Right, the word below it.
    enum Move { Shift, Left, Right };
    static constexpr int moves = 3;

    ParseState(std::span<const QStringView> words, std::span<const Tag> tags);

    bool done() const { return stack_.empty() && next_ == size_; }
    /// Whatever allowed moves are made, they end in a tree with one root.
    ClassSet allowed() const;
    /// The allowed moves that lose the fewest arcs of `heads` (the dynamic oracle of Goldberg and Nivre 2013).
    ClassSet cheapest(std::span<const int> heads) const;
    void apply(Move move);
    /// Attaches every word at once.
    void attach_all(std::span<const int> heads);

    /// A word's head, or no_head.
    int head(int word) const { return words_[word].head == size_ ? no_head : words_[word].head; }

    // Any change to the features needs new weights.
    FeatureList move_features() const;
    /// For the relation of an attached word to its head.
    FeatureList relation_features(int word) const;

private:
    struct Word {
        std::uint64_t form = 0;
        std::uint64_t ending = 0;
        int tag = tag_count;
        int head = no_head;
        /// The outermost dependent on each side, and the one before it.
        std::array<int, 2> left{-1, -1};
        std::array<int, 2> right{-1, -1};
        int lefts = 0;
        int rights = 0;
        /// One bit for the tag of each dependent on that side.
        std::uint32_t left_tags = 0;
        std::uint32_t right_tags = 0;
        /// The form of the outermost adposition, subordinator or particle among its dependents.
        std::uint64_t marker = 0;
        /// How many marks and verbs come before it.
        int marks_before = 0;
        int verbs_before = 0;
    };

    /// An empty word where there is none.
    const Word& at(int index) const { return index >= 0 && index <= size_ ? words_[index] : words_.back(); }
    int stacked(std::size_t depth) const { return depth < stack_.size() ? stack_[stack_.size() - 1 - depth] : -1; }
    /// A head's dependents on each side must come from the inside out.
    void attach(int dependent, int head);

    int size_;
    /// The sentence, the root and the empty word.
    std::vector<Word> words_;
    std::vector<int> stack_;
    int next_ = 0;
};

} // namespace ductus

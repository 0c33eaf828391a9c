#pragma once

#include "core/base/progress.h"
#include "core/ingest/screening/wording.h"

#include <numeric>

namespace ductus {

/// Two people write a shorter text alike by chance.
constexpr int least_words_of_a_copy = 8;

/// For each document, the words that are analysed.
using Wordings = std::vector<std::vector<WordHash>>;

Wordings read_wordings(std::span<const Document> documents, const Progress& progress);

/// Much of one document's wording is also in another. Documents are given by their position.
struct Overlap {
    int part = 0;
    int whole = 0;
    /// Of the part's runs of five words.
    double share = 0;

    bool is_near_duplicate() const { return share >= 0.5; }
};

struct Copies {
    /// For each document, the first that has the same words: often itself.
    std::vector<int> original;
    /// Between originals, from a share of 0.3. In order of `part`, the greatest share first; a few for each at most.
    std::vector<Overlap> overlaps;
};

/// Takes time in proportion to the number of words.
Copies find_copies(const Wordings& wordings, const Progress& progress);

/// Disjoint sets of documents, each named by its first member.
class DocumentSets {
public:
    explicit DocumentSets(std::size_t count) : parents_(count) { std::iota(parents_.begin(), parents_.end(), 0); }

    int first_of(int member) {
        while (parents_[member] != member)
            member = parents_[member] = parents_[parents_[member]];
        return member;
    }
    void join(int one, int other) {
        one = first_of(one);
        other = first_of(other);
        parents_[std::max(one, other)] = std::min(one, other);
    }

private:
    std::vector<int> parents_;
};

/// The pairs that make sets of duplicates. Each text is paired with its closest match alone, so that a stock passage
/// does not tie together all the texts that hold it.
std::vector<Overlap> duplicate_pairs(const Copies& copies);

} // namespace ductus

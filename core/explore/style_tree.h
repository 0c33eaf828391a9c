#pragma once

#include "core/explore/word_table.h"

namespace ductus {

/// Nodes are numbered as in SciPy's linkage: first the leaves, then one for each join.
struct ClusterJoin {
    int left = 0;
    int right = 0;
    double height = 0;
    /// The share of the bootstrap trees that have a node with just the same leaves.
    double support = 0;
};

struct StyleTree {
    WordTableOptions options;
    int rounds = 0;
    std::uint64_t seed = 0;
    WordTable table;
    std::vector<ClusterJoin> joins;
};

constexpr int usual_bootstrap_rounds = 200;

/// Holds 150 samples. Throws the Errors of tabulate_words.
StyleTree grow_style_tree(std::span<const Document> documents, const WordTableOptions& options, int rounds,
                          std::uint64_t seed, const Progress& progress);

} // namespace ductus

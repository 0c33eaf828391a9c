#pragma once

#include "core/explore/word_table.h"

#include <array>

namespace ductus {

enum class Projection { Pca, Mds };

/// Two numbers for each row of a table. The axes come from its first `fitted` rows, and the others are placed on them.
struct Plane {
    std::vector<std::array<double, 2>> places;
    /// PCA: the share of the variance that each axis holds.
    std::array<double, 2> shares{};
    /// PCA: the weight of each column on each axis, in two rows.
    Matrix loadings;
    /// MDS: the correlation of the plane's distances with the real ones.
    double fit = 0;
};

struct StyleMap {
    Projection projection = Projection::Pca;
    WordTableOptions options;
    WordTable table;
    Plane plane;
};

/// Holds 5,000 samples, of which 1,200 can be known ones in MDS. Throws the Errors of tabulate_words.
StyleMap map_styles(std::span<const Document> documents, Projection projection, const WordTableOptions& options,
                    const Progress& progress);

} // namespace ductus

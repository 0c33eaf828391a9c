#include "core/base/parallel.h"
#include "core/base/random.h"
#include "core/methods/classifiers/tree_growing.h"

namespace ductus {
namespace {

struct ExtraTreeGrower {
    /// The weight of some examples, and how much of it is the class's own.
    struct Mass {
        double all = 0;
        double own = 0;

        /// Summed over both sides, it is highest where the Gini impurity is lowest.
        double purity() const { return own * own / all; }
    };

    const Examples& examples;
    std::span<const float> weights;
    int label;
    double leaf_scale;
    Random random;
    std::vector<TreeNode> nodes;

    void add(Mass& mass, int row) const {
        mass.all += weights[row];
        mass.own += examples.labels[row] == label ? weights[row] : 0;
    }

    /// The best of some random thresholds on random features; a leaf if none divides the rows.
    TreeNode best_split(std::span<const int> rows) {
        const std::size_t width = examples.features.columns();
        TreeNode best;
        double best_purity = -1;
        for (std::size_t tried = 0; tried * tried < width; ++tried) {
            const auto feature = int(random.below(width));
            const auto value_of = [&](int row) { return examples.features(row, feature); };
            const auto [lowest, highest] = std::ranges::minmax(rows, {}, value_of);
            const float threshold = std::lerp(value_of(lowest), value_of(highest), float(random.uniform()));
            Mass left, right;
            for (const int row : rows)
                add(value_of(row) < threshold ? left : right, row);
            if (left.all > 0 && right.all > 0 && left.purity() + right.purity() > best_purity) {
                best_purity = left.purity() + right.purity();
                best = {feature, threshold};
            }
        }
        return best;
    }

    void grow(std::span<int> rows, int depth) {
        Mass mass;
        for (const int row : rows)
            add(mass, row);
        const bool is_mixed = mass.own > 0 && mass.own < mass.all;
        const TreeNode split = is_mixed && depth < forest_depth ? best_split(rows) : TreeNode();
        const std::size_t index = nodes.size();
        nodes.push_back(split);
        if (split.is_leaf()) {
            nodes.back().value = float(leaf_scale * mass.own / mass.all);
            return;
        }
        const auto right = std::partition(rows.begin(), rows.end(),
                                          [&](int row) { return examples.features(row, split.feature) < split.value; });
        grow({rows.begin(), right}, depth + 1);
        nodes[index].right = int(nodes.size() - index);
        grow({right, rows.end()}, depth + 1);
    }
};

} // namespace

TreeClassifier grow_extra_trees(const Examples& examples, int trees, std::uint64_t seed, const Progress& progress) {
    const std::vector<float> weights = examples.weights();
    std::vector<std::vector<TreeNode>> nodes(examples.classes);
    parallel_for(nodes.size(), progress, [&](std::size_t label) {
        ExtraTreeGrower grower{examples, weights, int(label), 1.0 / trees, Random(seed, label), {}};
        std::vector<int> rows(weights.size());
        std::iota(rows.begin(), rows.end(), 0);
        for (int tree = 0; tree < trees; ++tree) {
            progress.check();
            grower.grow(rows, 0);
        }
        nodes[label] = std::move(grower.nodes);
    });
    return {std::move(nodes), examples};
}

} // namespace ductus

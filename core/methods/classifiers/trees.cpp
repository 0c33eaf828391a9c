#include "core/methods/classifiers/trees.h"

#include "core/base/stored_layout.h"

namespace ductus {
namespace {

/// Checks a subtree, and returns where it ends.
std::size_t subtree_end(std::span<const TreeNode> nodes, std::size_t index, std::size_t width, int depth) {
    Archive::require(index < nodes.size() && depth <= TreeClassifier::deepest, QStringLiteral("nodes"));
    const TreeNode& node = nodes[index];
    Archive::require(std::abs(node.value) < 1e15F && node.left_share >= 0 && node.left_share <= 1,
                     QStringLiteral("nodes"));
    if (node.is_leaf())
        return index + 1;
    const std::size_t right = subtree_end(nodes, index + 1, width, depth + 1);
    Archive::require(std::size_t(node.feature) < width && std::size_t(node.right) == right - index,
                     QStringLiteral("nodes"));
    return subtree_end(nodes, right, width, depth + 1);
}

/// Returns the weight of the `rows`, which it reorders.
double measure_left_shares(TreeNode* node, std::span<int> rows, const Matrix& features,
                           std::span<const float> weights) {
    if (node->is_leaf())
        return std::accumulate(rows.begin(), rows.end(), 0.0, [&](double sum, int row) { return sum + weights[row]; });
    const auto right =
        std::partition(rows.begin(), rows.end(), [&](int row) { return features(row, node->feature) < node->value; });
    const double left = measure_left_shares(node + 1, {rows.begin(), right}, features, weights);
    const double all = left + measure_left_shares(node + node->right, {right, rows.end()}, features, weights);
    node->left_share = all > 0 ? float(left / all) : 0.5F;
    return all;
}

/// How much of a text passes all splits on one feature on the way to a leaf.
struct PathFeature {
    int feature = 0;
    double if_unknown = 1;
    double if_known = 1;
};

/// With each other feature known with probability t, the leaf is reached with a polynomial in t. Its integral from 0 to
/// 1 gives each set of known features its Shapley weight (Owen 1972).
void add_leaf_shares(double value, std::span<const PathFeature> path, FeatureShares& shares) {
    double reach = 1;
    for (const PathFeature& own : path) {
        reach *= own.if_unknown;
        std::array<double, TreeClassifier::deepest + 1> polynomial{1};
        for (const PathFeature& other : path) {
            if (&other == &own)
                continue;
            for (std::size_t power = path.size(); power > 0; --power)
                polynomial[power] =
                    polynomial[power] * other.if_unknown + polynomial[power - 1] * (other.if_known - other.if_unknown);
            polynomial[0] *= other.if_unknown;
        }
        double integral = 0;
        for (std::size_t power = 0; power < path.size(); ++power)
            integral += polynomial[power] / double(power + 1);
        shares.weights[own.feature] += value * (own.if_known - own.if_unknown) * integral;
    }
    shares.base += value * reach;
}

void add_subtree_shares(const TreeNode* node, std::span<const float> features, const std::vector<PathFeature>& path,
                        FeatureShares& shares) {
    if (node->is_leaf())
        return add_leaf_shares(node->value, path, shares);
    for (const bool left : {true, false}) {
        std::vector<PathFeature> onward = path;
        auto step = std::ranges::find(onward, node->feature, &PathFeature::feature);
        if (step == onward.end())
            step = onward.insert(step, {node->feature});
        step->if_unknown *= left ? node->left_share : 1.0 - node->left_share;
        step->if_known *= left == (features[node->feature] < node->value);
        add_subtree_shares(node->child(left), features, onward, shares);
    }
}

} // namespace

TreeClassifier::TreeClassifier(std::vector<std::vector<TreeNode>> trees, const Examples& examples)
    : nodes_(std::move(trees)) {
    find_roots(examples.features.columns());
    const std::vector<float> weights = examples.weights();
    std::vector<int> rows(weights.size());
    std::iota(rows.begin(), rows.end(), 0);
    for (std::size_t label = 0; label < nodes_.size(); ++label)
        for (const int root : roots_[label])
            measure_left_shares(&nodes_[label][root], rows, examples.features, weights);
}

TreeClassifier::TreeClassifier(const Archive& archive, int classes, std::size_t width) {
    std::span<const TreeNode> rest = archive.view<TreeNode>("nodes");
    for (const std::uint32_t size : archive.view<std::uint32_t>("sizes", classes)) {
        Archive::require(size <= rest.size(), "sizes");
        nodes_.emplace_back(rest.begin(), rest.begin() + size);
        rest = rest.subspan(size);
    }
    Archive::require(rest.empty(), "sizes");
    find_roots(width);
}

void TreeClassifier::find_roots(std::size_t width) {
    for (const std::vector<TreeNode>& nodes : nodes_) {
        std::vector<int>& roots = roots_.emplace_back();
        for (std::size_t root = 0; root < nodes.size(); root = subtree_end(nodes, root, width, 0))
            roots.push_back(int(root));
    }
}

Archive TreeClassifier::save() const {
    std::vector<TreeNode> all;
    std::vector<std::uint32_t> sizes;
    for (const std::vector<TreeNode>& nodes : nodes_) {
        all.insert(all.end(), nodes.begin(), nodes.end());
        sizes.push_back(std::uint32_t(nodes.size()));
    }
    Archive archive;
    static_assert(is_stored_as(TreeNode{.feature = 1, .value = 2, .right = 3, .left_share = 4}, 1, 2.F, 3, 4.F));
    archive.put("nodes", all);
    archive.put("sizes", sizes);
    return archive;
}

float TreeClassifier::score(std::span<const float> features, int label) const {
    double sum = 0;
    for (const int root : roots_[label]) {
        const TreeNode* node = &nodes_[label][root];
        while (!node->is_leaf())
            node = node->child(features[node->feature] < node->value);
        sum += node->value;
    }
    return float(sum);
}

FeatureShares TreeClassifier::shares(std::span<const float> features, int label) const {
    FeatureShares shares{0, std::vector<double>(features.size())};
    for (const int root : roots_[label])
        add_subtree_shares(&nodes_[label][root], features, {}, shares);
    return shares;
}

} // namespace ductus

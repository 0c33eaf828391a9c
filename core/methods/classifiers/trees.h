#pragma once

#include "core/methods/classifiers/classifier.h"

namespace ductus {

/// A split is followed by its left subtree, and then by its right one.
struct TreeNode {
    /// -1 for a leaf.
    std::int32_t feature = -1;
    /// A leaf's part of the score. At a split, lower values go left.
    float value = 0;
    /// How many nodes further on the right subtree begins.
    std::int32_t right = 0;
    /// How much of the training weight that comes here goes left.
    float left_share = 0;

    bool is_leaf() const { return feature < 0; }
    const TreeNode* child(bool left) const { return this + (left ? 1 : right); }
};

/// Each class has its own trees, whose leaves add up to its score.
class TreeClassifier : public Classifier {
public:
    static constexpr int deepest = 16;

    /// `trees` holds each class's trees end to end. Their shares are measured here.
    TreeClassifier(std::vector<std::vector<TreeNode>> trees, const Examples& examples);
    TreeClassifier(const Archive& archive, int classes, std::size_t width);

    float score(std::span<const float> features, int label) const override;
    /// TreeSHAP (Lundberg and others 2020): a split on an unknown feature sends a text both ways, as it did the
    /// training examples.
    FeatureShares shares(std::span<const float> features, int label) const override;
    bool is_linear() const override { return false; }
    Archive save() const override;

private:
    /// Throws an Error unless the nodes are whole trees.
    void find_roots(std::size_t width);

    std::vector<std::vector<TreeNode>> nodes_;
    std::vector<std::vector<int>> roots_;
};

} // namespace ductus

#pragma once

#include "core/base/archive.h"
#include "core/base/progress.h"
#include "core/base/random.h"
#include "core/text/word_hash.h"

#include <boost/unordered/unordered_flat_map.hpp>

#include <array>
#include <bitset>

namespace ductus {

constexpr int most_perceptron_classes = 64;
using ClassScores = std::array<int, most_perceptron_classes>;
using ClassSet = std::bitset<most_perceptron_classes>;

/// The first of the highest-scoring classes in `allowed`, which is not empty.
int best_class(const ClassScores& scores, ClassSet allowed);

/// The hashed features of one decision. Each `add` is a template of its own, so their order is part of the weights.
class FeatureList {
public:
    static constexpr std::size_t capacity = 96;

    template <class... Values>
    void add(Values... values) {
        std::uint64_t hash = size_ + 1;
        ((hash = combine_hashes(hash, std::uint64_t(values))), ...);
        keys_.at(size_++) = std::uint32_t(hash);
    }
    std::span<const std::uint32_t> keys() const { return {keys_.data(), size_}; }

private:
    std::array<std::uint32_t, capacity> keys_;
    std::size_t size_ = 0;
};

/// A trained linear classifier with one byte for each weight.
class Perceptron {
public:
    /// Throws an Error if the archive is damaged.
    Perceptron(const Archive& archive, int classes);

    ClassScores scores(const FeatureList& features) const;
    int best(const FeatureList& features) const;

private:
    int classes_;
    boost::unordered_flat_map<std::uint32_t, std::uint32_t> rows_;
    std::vector<std::int8_t> weights_;
};

/// An averaged perceptron with a margin. It hides some features of each example, so that the weights do not lean on
/// words that new texts lack.
class PerceptronTrainer {
public:
    PerceptronTrainer(int classes, std::uint64_t seed) : classes_(classes), random_(seed) {}

    /// Learns that one of `right` should beat the rest of `allowed`. Returns the scores from before.
    ClassScores learn(const FeatureList& features, ClassSet right, ClassSet allowed);
    /// The same where any class is allowed and one is right. Returns the class that it would have chosen.
    int learn(const FeatureList& features, int right);

    /// For Perceptron: the averaged weights of the at most `most_features` strongest features.
    Archive finish(std::size_t most_features) const;

private:
    int classes_;
    Random random_;
    std::int64_t examples_ = 1;
    boost::unordered_flat_map<std::uint32_t, std::uint32_t> rows_;
    std::vector<std::uint32_t> keys_;
    std::vector<int> weights_;
    /// Each change times the number of its example: the average is the weight less this over the examples.
    std::vector<std::int64_t> timed_changes_;
};

/// Calls `learn` with each index below `count`, in a new order in each of the passes.
void train_in_passes(std::size_t count, int passes, std::uint64_t seed, const Progress& progress,
                     const std::function<void(std::size_t index, int pass)>& learn);

} // namespace ductus

#include "core/text/tagging/perceptron.h"

#include <bit>

namespace ductus {
namespace {

constexpr std::size_t most_perceptron_weights = 1 << 27;
constexpr double hidden_feature_share = 0.15;

ClassSet first_classes(int count) {
    return ~ClassSet() >> (most_perceptron_classes - count);
}

/// Finds all rows before it adds any, so that the processor waits for them side by side.
template <class Weight>
ClassScores summed_rows(std::span<const std::uint32_t> keys,
                        const boost::unordered_flat_map<std::uint32_t, std::uint32_t>& rows,
                        const std::vector<Weight>& weights, int classes) {
    std::array<const Weight*, FeatureList::capacity> found;
    std::size_t count = 0;
    for (const std::uint32_t key : keys)
        if (const auto row = rows.find(key); row != rows.end()) {
            found[count] = weights.data() + std::size_t(row->second) * classes;
            __builtin_prefetch(found[count++]);
        }
    ClassScores scores{};
    for (const Weight* row : std::span(found).first(count))
        for (int index = 0; index < classes; ++index)
            scores[index] += row[index];
    return scores;
}

} // namespace

int best_class(const ClassScores& scores, ClassSet allowed) {
    std::uint64_t left = allowed.to_ullong();
    int best = std::countr_zero(left);
    for (; left != 0; left &= left - 1)
        if (scores[std::countr_zero(left)] > scores[best])
            best = std::countr_zero(left);
    return best;
}

// Stored are the keys, one bit for each weight that says whether it is not zero, and those weights.
Perceptron::Perceptron(const Archive& archive, int classes) : classes_(classes) {
    const auto keys = archive.view<std::uint32_t>("keys");
    Archive::require(
        classes > 0 && classes <= most_perceptron_classes && keys.size() * classes <= most_perceptron_weights, "keys");
    const auto present = archive.view<std::uint8_t>("present", (keys.size() * classes + 7) / 8);
    const auto values = archive.view<std::int8_t>("values");
    weights_.resize(present.size() * 8);
    std::size_t taken = 0;
    for (std::size_t byte = 0; byte < present.size(); ++byte)
        for (unsigned bits = present[byte]; bits != 0; bits &= bits - 1, ++taken)
            if (taken < values.size())
                weights_[byte * 8 + std::countr_zero(bits)] = values[taken];
    Archive::require(taken == values.size(), "values");
    rows_.reserve(keys.size());
    for (std::uint32_t row = 0; row < keys.size(); ++row)
        rows_.emplace(keys[row], row);
}

ClassScores Perceptron::scores(const FeatureList& features) const {
    return summed_rows(features.keys(), rows_, weights_, classes_);
}

int Perceptron::best(const FeatureList& features) const {
    return best_class(scores(features), first_classes(classes_));
}

ClassScores PerceptronTrainer::learn(const FeatureList& features, ClassSet right, ClassSet allowed) {
    std::array<std::uint32_t, FeatureList::capacity> buffer;
    std::size_t count = 0;
    for (const std::uint32_t key : features.keys())
        if (random_.uniform() >= hidden_feature_share)
            buffer[count++] = key;
    const std::span shown = std::span(buffer).first(count);
    const ClassScores scores = summed_rows(shown, rows_, weights_, classes_);
    ++examples_;
    const ClassSet wrong = allowed & ~right;
    if (wrong.none())
        return scores;
    const int wanted = best_class(scores, right);
    const int rival = best_class(scores, wrong);
    // The margin is half of what one correction would add.
    if (scores[wanted] - scores[rival] > int(count))
        return scores;
    for (const std::uint32_t key : shown) {
        const auto [row, is_new] = rows_.try_emplace(key, std::uint32_t(keys_.size()));
        if (is_new) {
            keys_.push_back(key);
            weights_.resize(keys_.size() * classes_);
            timed_changes_.resize(weights_.size());
        }
        const std::size_t first = std::size_t(row->second) * classes_;
        ++weights_[first + wanted];
        --weights_[first + rival];
        timed_changes_[first + wanted] += examples_;
        timed_changes_[first + rival] -= examples_;
    }
    return scores;
}

int PerceptronTrainer::learn(const FeatureList& features, int right) {
    const ClassSet all = first_classes(classes_);
    return best_class(learn(features, ClassSet().set(right), all), all);
}

Archive PerceptronTrainer::finish(std::size_t most_features) const {
    const auto average = [&](std::size_t row, int index) {
        const std::size_t weight = row * classes_ + index;
        return weights_[weight] - double(timed_changes_[weight]) / double(examples_);
    };
    std::vector<std::pair<double, std::size_t>> strongest;
    double largest = 1e-9;
    for (std::size_t row = 0; row < keys_.size(); ++row) {
        double strength = 0;
        for (int index = 0; index < classes_; ++index) {
            strength += average(row, index) * average(row, index);
            largest = std::max(largest, std::abs(average(row, index)));
        }
        strongest.emplace_back(strength, row);
    }
    std::ranges::sort(strongest, std::greater());
    strongest.resize(std::min(strongest.size(), most_features));

    std::vector<std::uint32_t> keys;
    std::vector<std::uint8_t> present((strongest.size() * classes_ + 7) / 8);
    std::vector<std::int8_t> values;
    std::size_t position = 0;
    for (const auto& [strength, row] : strongest) {
        keys.push_back(keys_[row]);
        for (int index = 0; index < classes_; ++index, ++position)
            if (const auto value = std::int8_t(std::lround(average(row, index) * 127 / largest)); value != 0) {
                present[position / 8] |= 1 << position % 8;
                values.push_back(value);
            }
    }
    Archive archive;
    archive.put("keys", keys);
    archive.put("present", present);
    archive.put("values", values);
    return archive;
}

void train_in_passes(std::size_t count, int passes, std::uint64_t seed, const Progress& progress,
                     const std::function<void(std::size_t index, int pass)>& learn) {
    std::vector<std::size_t> order(count);
    std::iota(order.begin(), order.end(), 0);
    Random random(seed, 1);
    for (int pass = 0; pass < passes; ++pass) {
        random.shuffle(order);
        for (std::size_t done = 0; done < count; ++done) {
            progress.report((pass + double(done) / double(count)) / passes);
            learn(order[done], pass);
        }
    }
}

} // namespace ductus

#include "core/methods/author_specific/inner_validation.h"

#include "core/base/parallel.h"
#include "core/statistics/linear_algebra.h"
#include "core/statistics/summaries.h"

namespace ductus {
namespace {

constexpr int inner_fold_count = 3;

/// Weighted totals over held-out examples.
struct RankTally {
    double weight = 0;
    double first = 0;
    double reciprocal = 0;

    void add(const RankTally& other) {
        weight += other.weight;
        first += other.first;
        reciprocal += other.reciprocal;
    }
};

/// One fold's normal equations, from which a classifier on any set of features follows.
class LeastSquaresFold {
public:
    LeastSquaresFold(const Examples& examples, std::span<const int> folds, int fold, double cost) : cost_(cost) {
        std::vector<int> kept, held;
        const std::vector<float> all_weights = examples.weights();
        for (int row = 0; row < int(folds.size()); ++row) {
            (folds[row] == fold ? held : kept).push_back(row);
            if (folds[row] == fold)
                held_weights_.push_back(all_weights[row]);
        }
        training_ = examples.subset(kept);
        held_ = examples.subset(held);
        const std::vector<float> weights = training_.weights();
        Matrix weighted(examples.features.columns(), kept.size());
        targets_ = Matrix(weighted.rows(), examples.classes);
        for (std::size_t row = 0; row < kept.size(); ++row)
            for (std::size_t feature = 0; feature < weighted.rows(); ++feature) {
                weighted(feature, row) = weights[row] * training_.features(row, feature);
                targets_(feature, training_.labels[row]) += weighted(feature, row);
            }
        products_ = multiply(weighted, training_.features);
    }

    const Examples& training() const { return training_; }
    Matrix no_scores() const { return {held_.labels.size(), std::size_t(held_.classes)}; }

    Matrix held_out_scores(std::span<const int> features) const {
        Matrix system = columns_of(select_rows(products_, features), features);
        // The penalty that the same cost gives LIBLINEAR's squared loss; the floor keeps floats from failing.
        const auto penalty =
            float(std::max(double(features.size()) / (2 * cost_), 1e-3 * double(training_.labels.size() + 1)));
        for (std::size_t feature = 0; feature < features.size(); ++feature)
            system(feature, feature) += penalty;
        invert_symmetric(system);
        return multiply(columns_of(held_.features, features), multiply(system, select_rows(targets_, features)));
    }

    RankTally tally(const Matrix& scores) const {
        const std::vector<int> live = training_.live_classes();
        RankTally total;
        for (std::size_t row = 0; row < scores.rows(); ++row) {
            const float own = scores(row, held_.labels[row]);
            const auto rank = std::max<std::ptrdiff_t>(
                1, std::ranges::count_if(live, [&](int label) { return scores(row, label) >= own; }));
            const double weight = held_weights_[row];
            total.add({weight, rank == 1 ? weight : 0, weight / double(rank)});
        }
        return total;
    }

private:
    static Matrix columns_of(const Matrix& matrix, std::span<const int> columns) {
        Matrix selected(matrix.rows(), columns.size());
        for (std::size_t row = 0; row < matrix.rows(); ++row)
            std::ranges::transform(columns, selected.row(row).begin(), [&](int column) { return matrix(row, column); });
        return selected;
    }

    double cost_;
    Examples training_, held_;
    std::vector<float> held_weights_;
    Matrix products_, targets_;
};

/// How the classifier on each row of gains did, and how they did together.
struct ThresholdTally {
    std::vector<RankTally> members;
    RankTally together;

    void add_fold(const LeastSquaresFold& fold, const Matrix& gains, float threshold, const Progress& progress) {
        members.resize(gains.rows());
        Matrix sum = fold.no_scores();
        for (const auto& [features, rows] : distinct_feature_sets(fold.training(), gains, threshold)) {
            progress.check();
            const Matrix scores = fold.held_out_scores(features);
            const RankTally tally = fold.tally(scores);
            for (const int row : rows) {
                members[row].add(tally);
                std::ranges::transform(sum.values(), scores.values(), sum.values().begin(), std::plus());
            }
        }
        together.add(fold.tally(sum));
    }
};

} // namespace

std::vector<int> inner_folds(const Examples& examples, std::span<const int> groups) {
    std::vector<int> folds(groups.size());
    for (const std::vector<int>& rows : examples.by_class()) {
        std::vector<int> own(rows.size());
        std::ranges::transform(rows, own.begin(), [&](int row) { return groups[row]; });
        const int count = renumber(own);
        for (std::size_t index = 0; index < rows.size(); ++index)
            folds[rows[index]] = count > 1 ? own[index] * inner_fold_count / count : -1;
    }
    return folds;
}

double merit_of_all_features(const Examples& examples, std::span<const int> folds, double cost,
                             const Progress& progress) {
    RankTally total;
    for (int number = 0; number < inner_fold_count; ++number) {
        progress.check();
        const LeastSquaresFold fold(examples, folds, number, cost);
        total.add(fold.tally(fold.held_out_scores(features_passing({}, 0, examples.features.columns()))));
    }
    return total.weight > 0 ? total.reciprocal / total.weight : 0;
}

ThresholdChoice choose_threshold(const Examples& examples, std::span<const int> folds, std::size_t width,
                                 FeatureSets sets, std::span<const float> thresholds, double cost,
                                 const Progress& progress) {
    std::vector<ThresholdTally> tallies(thresholds.size());
    for (int number = 0; number < inner_fold_count; ++number) {
        const Progress part = progress.part(double(number) / inner_fold_count, double(number + 1) / inner_fold_count);
        const LeastSquaresFold fold(examples, folds, number, cost);
        const Matrix gains = information_gains(fold.training(), width, sets, part.part(0, 0.3));
        parallel_for(thresholds.size(), part.part(0.3, 1),
                     [&](std::size_t index) { tallies[index].add_fold(fold, gains, thresholds[index], progress); });
    }
    const auto best =
        std::ranges::max_element(tallies, {}, [](const ThresholdTally& tally) { return tally.together.reciprocal; });
    ThresholdChoice choice{thresholds[best - tallies.begin()], std::vector<double>(best->members.size())};
    std::ranges::transform(best->members, choice.accuracies.begin(),
                           [](const RankTally& tally) { return tally.weight > 0 ? tally.first / tally.weight : 0.5; });
    return choice;
}

} // namespace ductus

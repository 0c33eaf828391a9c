#include "core/methods/classifiers/svm.h"

#include "core/base/parallel.h"
#include "core/statistics/linear_algebra.h"

namespace ductus {
namespace {

/// Far below the margin, so that a class without examples never wins a vote.
constexpr float absent_class_score = -10;
/// Classes are done when the sum of their objectives is surely within this share of the least.
constexpr float svm_tolerance = 2e-3F;
constexpr int most_svm_steps = 1000;
constexpr int most_line_steps = 20;
constexpr std::size_t classes_in_step = 128;

Examples with_constant(const Examples& examples, float constant) {
    Examples wider{Matrix(examples.labels.size(), 1 + examples.features.columns()), examples.labels, examples.classes};
    for (std::size_t row = 0; row < examples.labels.size(); ++row) {
        wider.features(row, 0) = constant;
        std::ranges::copy(examples.features.row(row), wider.features.row(row).begin() + 1);
    }
    return wider;
}

DUCTUS_VECTORISED float svm_product(std::span<const float> first, std::span<const float> second) {
    float sum = 0;
#pragma omp simd reduction(+ : sum)
    for (std::size_t i = 0; i < first.size(); ++i)
        sum += first[i] * second[i];
    return sum;
}

void add_scaled(std::span<float> sums, std::span<const float> values, float factor) {
    for (std::size_t i = 0; i < sums.size(); ++i)
        sums[i] += factor * values[i];
}

/// The first and second derivative of half the squared losses, `step` along a line.
DUCTUS_VECTORISED std::pair<float, float> loss_derivatives(std::span<const float> shortfalls,
                                                           std::span<const float> rates, float step) {
    float slope = 0, curvature = 0;
#pragma omp simd reduction(+ : slope, curvature)
    for (std::size_t i = 0; i < rates.size(); ++i) {
        const float shortfall = shortfalls[i] + step * rates[i];
        // A branch would stop the loop from being vectorised.
        const float rate = rates[i] * (0.5F + std::copysign(0.5F, shortfall));
        slope += rate * shortfall;
        curvature += rate * rate;
    }
    return {slope, curvature};
}

/// Lowers penalty × |weights|² + |losses|² for some classes, with a row for each.
class SvmDescent {
public:
    SvmDescent(const WeightedExamples& examples, const FeatureSubset& subset, const RidgeSystem& system,
               std::span<const int> labels, float penalty, Matrix start)
        : examples_(examples), subset_(subset), system_(system), labels_(labels), penalty_(penalty),
          weights_(std::move(start)), shortfalls_(subset.scores(weights_)), losses_(shortfalls_),
          directions_(weights_.rows(), weights_.columns()), last_solved_(directions_), last_products_(labels.size()) {
        sign_by_class(shortfalls_);
        for (std::size_t row = 0; row < labels.size(); ++row)
            add_scaled(shortfalls_.row(row), examples.roots, 1);
    }

    const Matrix& weights() const { return weights_; }

    /// False once the classes are done.
    bool step() {
        std::ranges::transform(shortfalls_.values(), losses_.values().begin(),
                               [](float shortfall) { return shortfall > 0 ? shortfall : 0; });
        sign_by_class(losses_);
        Matrix gradients = subset_.sums(losses_);
        add_scaled(gradients.values(), weights_.values(), penalty_);
        const auto square = [](const Matrix& matrix) { return svm_product(matrix.values(), matrix.values()); };
        // The penalty is the least curvature, which bounds what is left to gain.
        if (square(gradients) / penalty_ <= svm_tolerance * (penalty_ * square(weights_) + square(losses_)))
            return false;
        turn(gradients);
        Matrix rates = subset_.scores(directions_);
        sign_by_class(rates);
        for (std::size_t row = 0; row < labels_.size(); ++row) {
            const float length = best_step(row, rates.row(row));
            add_scaled(weights_.row(row), directions_.row(row), length);
            add_scaled(shortfalls_.row(row), rates.row(row), length);
        }
        return true;
    }

private:
    /// A higher score takes a class's own examples away from the margin, and the others toward it.
    void sign_by_class(Matrix& values) const {
        for (std::size_t row = 0; row < labels_.size(); ++row)
            for (const int example : examples_.by_class[labels_[row]])
                values(row, example) *= -1;
    }

    /// By Polak and Ribière's rule.
    void turn(const Matrix& gradients) {
        Matrix solved = system_.solve(gradients);
        for (std::size_t row = 0; row < labels_.size(); ++row) {
            const float product = svm_product(gradients.row(row), solved.row(row));
            const float gained = product - svm_product(gradients.row(row), last_solved_.row(row));
            const float kept = last_products_[row] > 0 ? std::max(0.0F, gained / last_products_[row]) : 0;
            std::ranges::transform(directions_.row(row), solved.row(row), directions_.row(row).begin(),
                                   [&](float direction, float uphill) { return kept * direction - uphill; });
            last_products_[row] = product;
        }
        last_solved_ = std::move(solved);
    }

    /// Newton's method, held between the steps that are known to be too short and too long.
    float best_step(std::size_t row, std::span<const float> rates) const {
        const float along = penalty_ * svm_product(weights_.row(row), directions_.row(row));
        const float square = penalty_ * svm_product(directions_.row(row), directions_.row(row));
        float step = 0, too_short = 0, too_long = std::numeric_limits<float>::max(), first_slope = 0;
        for (int tried = 0; tried < most_line_steps; ++tried) {
            const auto [loss_slope, curvature] = loss_derivatives(shortfalls_.row(row), rates, step);
            const float slope = along + step * square + loss_slope;
            if (tried == 0)
                first_slope = slope;
            if (first_slope >= 0 || square <= 0 || std::abs(slope) < -0.01F * first_slope)
                break;
            (slope < 0 ? too_short : too_long) = step;
            step -= slope / (square + curvature);
            if (step < too_short || step >= too_long)
                step = (too_short + too_long) / 2;
        }
        return step;
    }

    const WeightedExamples& examples_;
    const FeatureSubset& subset_;
    const RidgeSystem& system_;
    std::span<const int> labels_;
    float penalty_;
    Matrix weights_;
    /// How far each example is from clearing the margin. Where that is positive, it is the loss.
    Matrix shortfalls_;
    Matrix losses_;
    Matrix directions_;
    Matrix last_solved_;
    std::vector<float> last_products_;
};

} // namespace

SettingInfo svm_cost_setting() {
    return real_setting("cost", Tr::tr("SVM cost"),
                        Tr::tr("What an SVM pays for a known text on the wrong side. Higher fits them more closely."),
                        1, 0.001, 1000);
}

SvmTrainer::SvmTrainer(const Examples& examples, double cost)
    : cost_(cost), live_(examples.live_classes()), constant_(std::sqrt(float(examples.features.columns()))),
      examples_(with_constant(examples, constant_)) {}

Matrix SvmTrainer::terms(const Progress& progress, std::span<const int> features, const Matrix* start) const {
    Matrix terms(examples_.by_class.size(), examples_.by_example.columns());
    if (live_.size() < 2)
        return terms;
    for (std::size_t label = 0; label < terms.rows(); ++label)
        terms(label, 0) = absent_class_score;
    std::vector<int> columns(features.empty() ? terms.columns() : 1 + features.size());
    std::iota(columns.begin(), columns.end(), 0);
    std::ranges::transform(features, columns.begin() + 1, [](int feature) { return 1 + feature; });
    const double penalty = ridge_penalty(columns.size() - 1, cost_);
    const FeatureSubset subset(examples_, columns);
    // Among many classes few examples are near any one's margin, so the penalty weighs more than in least squares.
    const RidgeSystem system(examples_, columns, penalty * std::max(1.0, std::sqrt(double(live_.size())) / 2));

    const std::size_t blocks = (live_.size() + classes_in_step - 1) / classes_in_step;
    parallel_for(blocks, progress, [&](std::size_t block) {
        const std::size_t first = block * live_.size() / blocks;
        const std::span labels = std::span(live_).subspan(first, (block + 1) * live_.size() / blocks - first);
        Matrix weights =
            start ? select_columns(select_rows(*start, labels), columns) : Matrix(labels.size(), columns.size());
        for (std::size_t row = 0; row < labels.size(); ++row)
            weights(row, 0) /= constant_;
        SvmDescent descent(examples_, subset, system, labels, float(penalty), std::move(weights));
        for (int steps = 0; steps < most_svm_steps && descent.step(); ++steps)
            progress.check();
        for (std::size_t row = 0; row < labels.size(); ++row) {
            for (std::size_t column = 0; column < columns.size(); ++column)
                terms(labels[row], columns[column]) = descent.weights()(row, column);
            terms(labels[row], 0) *= constant_;
        }
    });
    return terms;
}

} // namespace ductus

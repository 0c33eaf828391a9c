#include "core/evaluation/scaling.h"

#include "core/evaluation/scaled_model.h"
#include "core/statistics/regression.h"

#include <unordered_map>

namespace ductus {
namespace {

/// A candidate's own figures are drawn toward those of all candidates, as if these were so many more texts.
constexpr double pooled_other_texts = 10;
constexpr double pooled_own_texts = 4;
/// Keeps the views' weights together until the trials say otherwise.
constexpr double view_weight_likeness = 1;

struct Moments {
    double weight = 0;
    double sum = 0;
    double squares = 0;

    void add(double value, double by) {
        weight += by;
        sum += by * value;
        squares += by * value * value;
    }
    double mean() const { return weight > 0 ? sum / weight : 0; }
    double scatter() const { return std::max(squares - sum * mean(), 0.0); }
};

} // namespace

float Reading::lead(std::size_t row, int candidate) const {
    const int rival = front[row][leader(row) == candidate];
    return rival < 0 ? 0 : scores(row, candidate) - scores(row, rival);
}

float Reading::lead_over_most(std::size_t row, int candidate) const {
    std::vector<float> rivals;
    for (const int rival : live)
        if (rival != candidate)
            rivals.push_back(scores(row, rival));
    if (rivals.empty())
        return 0;
    const auto tenth = rivals.begin() + std::ptrdiff_t(rivals.size() / 10);
    std::ranges::nth_element(rivals, tenth, std::greater());
    return scores(row, candidate) - *tenth;
}

std::vector<double> equal_writer_weights(std::span<const int> writers, double total) {
    std::unordered_map<int, double> counts;
    for (const int writer : writers)
        ++counts[writer];
    std::vector<double> weights(writers.size());
    std::ranges::transform(writers, weights.begin(),
                           [&](int writer) { return total / double(counts.size()) / counts[writer]; });
    return weights;
}

Scaling::Scaling(const TrialPlan& plan, std::span<const Matrix> opinions, int candidates, std::size_t view_count,
                 const std::function<bool(const Trial&)>& usable)
    : view_weights_(view_count, 1), means_(FirstViewRow + view_count, candidates), inverse_deviations_(means_),
      own_level_(candidates) {
    std::vector<Example> examples;
    std::vector<int> writers;
    for (std::size_t i = 0; i < plan.trials.size(); ++i) {
        const Trial& trial = plan.trials[i];
        if (trial.whole && trial.holdout < plan.folds && usable(trial)) {
            examples.push_back({&trial, &opinions[i], plan.live[trial.holdout], 0});
            writers.push_back(trial.writer);
        }
    }
    const std::vector<double> weights = equal_writer_weights(writers, double(writers.size()));
    for (std::size_t i = 0; i < examples.size(); ++i)
        examples[i].weight = weights[i];
    standardise(examples);
    if (view_count > 0 && candidates > 1) {
        weigh_views(examples);
        standardise(examples);
    }
    measure_own_levels(examples);
}

void Scaling::weigh(Matrix& opinion) const {
    if (view_weights_.empty())
        return;
    const std::span<float> overall = opinion.row(OverallRow);
    std::ranges::fill(overall, 0);
    for (std::size_t view = 0; view < view_weights_.size(); ++view)
        for (std::size_t candidate = 0; candidate < overall.size(); ++candidate)
            overall[candidate] += view_weights_[view] * opinion(FirstViewRow + view, candidate);
}

void Scaling::standardise(std::span<const Example> examples) {
    std::vector<std::vector<Moments>> others(means_.rows(), std::vector<Moments>(means_.columns()));
    for (const Example& example : examples) {
        Matrix opinion = *example.opinion;
        weigh(opinion);
        for (std::size_t row = 0; row < opinion.rows(); ++row)
            for (const int candidate : example.live)
                if (candidate != example.trial->writer)
                    others[row][candidate].add(opinion(row, candidate), example.weight);
    }
    for (std::size_t row = 0; row < others.size(); ++row) {
        Moments pooled;
        double scatter = 0;
        for (const Moments& own : others[row]) {
            pooled.add(own.mean(), own.weight);
            scatter += own.scatter();
        }
        const double variance = scatter > 1e-12 ? scatter / pooled.weight : 1;
        for (std::size_t candidate = 0; candidate < means_.columns(); ++candidate) {
            const Moments& own = others[row][candidate];
            means_(row, candidate) = float((own.sum + pooled.mean()) / (own.weight + 1));
            inverse_deviations_(row, candidate) =
                float(std::sqrt((own.weight + pooled_other_texts) / (own.scatter() + pooled_other_texts * variance)));
        }
    }
}

void Scaling::weigh_views(std::span<const Example> examples) {
    std::vector<SoftmaxExample> choices;
    for (const Example& example : examples) {
        if (!example.trial->present)
            continue;
        Matrix values(view_weights_.size(), example.live.size());
        for (std::size_t view = 0, row = FirstViewRow; view < values.rows(); ++view, ++row) {
            std::ranges::transform(example.live, values.row(view).begin(), [&](int candidate) {
                return ((*example.opinion)(row, candidate) - means_(row, candidate)) *
                       inverse_deviations_(OverallRow, candidate);
            });
        }
        const auto chosen = std::ranges::lower_bound(example.live, example.trial->writer) - example.live.begin();
        choices.push_back({std::move(values), int(chosen), example.weight});
    }
    const std::vector<double> weights = fit_softmax(choices, view_weights_.size(), view_weight_likeness);
    const double mean = std::reduce(weights.begin(), weights.end()) / double(weights.size());
    // Where the views predict next to nothing, their weights are noise.
    if (mean > 0.2)
        std::ranges::transform(weights, view_weights_.begin(), [&](double weight) { return float(weight / mean); });
}

void Scaling::measure_own_levels(std::span<const Example> examples) {
    std::vector<Moments> own(own_level_.size());
    Moments pooled;
    for (const Example& example : examples) {
        if (example.trial->present) {
            const float score = read(*example.opinion, {}).scores(OverallRow, example.trial->writer);
            own[example.trial->writer].add(score, 1);
            pooled.add(score, example.weight);
        }
    }
    std::ranges::transform(own, own_level_.begin(), [&](const Moments& moments) {
        return float((moments.sum + pooled_own_texts * pooled.mean()) / (moments.weight + pooled_own_texts));
    });
}

Reading Scaling::read(Matrix opinion, std::span<const int> live) const {
    weigh(opinion);
    const std::span<float> scores = opinion.values();
    for (std::size_t i = 0; i < scores.size(); ++i)
        scores[i] = (scores[i] - means_.values()[i]) * inverse_deviations_.values()[i];
    std::vector<std::array<int, 2>> front(opinion.rows(), {-1, -1});
    for (std::size_t row = 0; row < front.size(); ++row) {
        for (int candidate : live)
            for (int& place : front[row])
                if (place < 0 || (candidate >= 0 && opinion(row, candidate) > opinion(row, place)))
                    std::swap(place, candidate);
    }
    return {std::move(opinion), live, own_level_, std::move(front)};
}

std::shared_ptr<const Model> Scaling::scaled(const std::shared_ptr<const Model>& model) const {
    return scaled_model(view_weights_.empty() ? model : model->with_view_weights(view_weights_), means_.row(OverallRow),
                        inverse_deviations_.row(OverallRow));
}

Scaling::Scaling(const Archive& archive, int candidates, std::size_t view_count)
    : view_weights_(archive.get<float>("view_weights", view_count)), means_(FirstViewRow + view_count, candidates),
      inverse_deviations_(means_), own_level_(archive.get<float>("own_level", candidates)) {
    const std::size_t size = means_.values().size();
    std::ranges::copy(archive.view<float>("means", size), means_.values().begin());
    std::ranges::copy(archive.view<float>("inverse_deviations", size), inverse_deviations_.values().begin());
}

Archive Scaling::save() const {
    Archive archive;
    archive.put("view_weights", view_weights_);
    archive.put("means", means_.values());
    archive.put("inverse_deviations", inverse_deviations_.values());
    archive.put("own_level", own_level_);
    return archive;
}

} // namespace ductus

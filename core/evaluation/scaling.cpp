#include "core/evaluation/scaling.h"

#include "core/evaluation/conclusions/rule_constants.h"
#include "core/evaluation/scaled_model.h"
#include "core/statistics/regression.h"
#include "core/statistics/summaries.h"

namespace ductus {
namespace {

constexpr std::size_t ample_whole_texts = 3000;

} // namespace

Scaling::Scaling(const TrialPlan& plan, std::span<const Matrix> opinions, const Matrix& peers,
                 std::span<const ViewInfo> views, const std::function<bool(const Trial&)>& usable)
    : view_weights_(views.size(), 1), means_(FirstViewRow + views.size(), peers.rows()), inverse_deviations_(means_) {
    const auto examples_where = [&](const auto& test) {
        std::vector<Example> examples;
        std::vector<int> writers;
        for (std::size_t i = 0; i < plan.trials.size(); ++i) {
            const Trial& trial = plan.trials[i];
            if (trial.holdout < plan.folds && test(trial) && usable(trial)) {
                examples.push_back({&trial, &opinions[i], plan.live[trial.holdout], 0});
                writers.push_back(trial.writer);
            }
        }
        const std::vector<double> weights = equal_writer_weights(writers, double(writers.size()));
        for (std::size_t i = 0; i < examples.size(); ++i)
            examples[i].weight = weights[i];
        return examples;
    };
    const std::vector<Example> whole = examples_where([](const Trial& trial) { return trial.whole; });
    for (std::size_t view = 0; view < views.size(); ++view)
        if (views[view].must_earn_weight)
            view_weights_[view] = earned_share(whole, peers, view);
    if (!views.empty() && peers.rows() > 1) {
        standardise(whole, peers, means_.rows());
        weigh_views(whole);
    }
    // A small case has too few whole texts, so passages count too.
    standardise(examples_where([&](const Trial& trial) {
                    return trial.whole ||
                           (whole.size() < ample_whole_texts && std::size_t(trial.rung) >= plan.first_steady_rung());
                }),
                peers, FirstViewRow);
}

Matrix Scaling::weighed(const Matrix& opinion) const {
    Matrix result(FirstViewRow, opinion.columns());
    std::copy_n(opinion.values().begin(), result.values().size(), result.values().begin());
    const std::span<float> overall = result.row(OverallRow);
    if (!view_weights_.empty())
        std::ranges::fill(overall, 0);
    for (std::size_t view = 0; view < view_weights_.size(); ++view)
        for (std::size_t candidate = 0; candidate < overall.size(); ++candidate)
            overall[candidate] += view_weights_[view] * opinion(FirstViewRow + view, candidate);
    return result;
}

void Scaling::standardise(std::span<const Example> examples, const Matrix& peers, std::size_t rows) {
    std::vector<std::vector<Moments>> others(rows, std::vector<Moments>(means_.columns()));
    std::vector<std::vector<Moments>> own = others;
    std::vector<double> weights(means_.columns());
    for (const Example& example : examples) {
        const Matrix first_rows = weighed(*example.opinion);
        const int writer = example.trial->writer;
        for (const int candidate : example.live)
            weights[candidate] = example.weight * peers(candidate, writer);
        for (std::size_t row = 0; row < rows; ++row) {
            const std::span<const float> scores = (row < FirstViewRow ? first_rows : *example.opinion).row(row);
            for (const int candidate : example.live)
                others[row][candidate].add(scores[candidate], weights[candidate]);
            if (example.trial->present)
                own[row][writer].add(scores[writer], example.weight);
        }
    }
    for (std::size_t row = 0; row < rows; ++row) {
        Moments pooled;
        double scatter = 0;
        for (const Moments& other : others[row]) {
            pooled.add(other.mean(), other.weight);
            scatter += other.scatter();
        }
        const double variance = scatter > 1e-12 ? scatter / pooled.weight : 1;
        for (std::size_t candidate = 0; candidate < means_.columns(); ++candidate) {
            const Moments& other = others[row][candidate];
            // The candidate is one more writer of their kind; without them, the mean would be too low for a stranger.
            const Moments& self = own[row][candidate];
            means_(row, candidate) = float((other.sum + self.sum + pooled.mean()) / (other.weight + self.weight + 1));
            inverse_deviations_(row, candidate) =
                float(std::sqrt((other.weight + pooled_passages) / (other.scatter() + pooled_passages * variance)));
        }
    }
}

float Scaling::earned_share(std::span<const Example> examples, const Matrix& peers, std::size_t view) const {
    const auto separation = [&](const auto& score_of) {
        Moments own;
        Moments others;
        for (const Example& example : examples) {
            const int writer = example.trial->writer;
            for (const int candidate : example.live)
                others.add(score_of(*example.opinion, candidate), example.weight * peers(candidate, writer));
            if (example.trial->present)
                own.add(score_of(*example.opinion, writer), example.weight);
        }
        return own.weight > 0 && others.scatter() > 1e-12
                   ? (own.mean() - others.mean()) / std::sqrt(others.scatter() / others.weight)
                   : 0;
    };
    const auto alone = [&](const Matrix& opinion, int candidate) { return opinion(FirstViewRow + view, candidate); };
    const double its_own = separation(alone);
    const double the_rest = separation([&](const Matrix& opinion, int candidate) {
        return opinion(OverallRow, candidate) - alone(opinion, candidate);
    });
    return its_own <= 0 ? 0 : float(its_own / std::max(its_own, the_rest));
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
                       inverse_deviations_(OverallRow, candidate) * view_weights_[view];
            });
        }
        const auto chosen = std::ranges::lower_bound(example.live, example.trial->writer) - example.live.begin();
        choices.push_back({std::move(values), int(chosen), example.weight});
    }
    const std::vector<double> weights = fit_softmax(choices, view_weights_.size(), view_weight_likeness);
    const double mean = std::reduce(weights.begin(), weights.end()) / double(weights.size());
    // Where the views predict next to nothing, their weights are noise.
    if (mean > 0.2)
        std::ranges::transform(weights, view_weights_, view_weights_.begin(),
                               [&](double weight, float before) { return float(weight / mean) * before; });
}

Reading Scaling::read(const Matrix& opinion, std::span<const int> live) const {
    Reading reading{weighed(opinion), live};
    const std::span<float> scores = reading.scores.values();
    for (std::size_t i = 0; i < scores.size(); ++i)
        scores[i] = (scores[i] - means_.values()[i]) * inverse_deviations_.values()[i];
    return reading;
}

std::shared_ptr<const Model> Scaling::scaled(const std::shared_ptr<const Model>& model) const {
    return scaled_model(view_weights_.empty() ? model : model->with_view_weights(view_weights_), means_.row(OverallRow),
                        inverse_deviations_.row(OverallRow));
}

Scaling::Scaling(const Archive& archive, int candidates, std::size_t view_count)
    : view_weights_(archive.get<float>("view_weights", view_count)), means_(FirstViewRow + view_count, candidates),
      inverse_deviations_(means_) {
    const std::size_t size = means_.values().size();
    std::ranges::copy(archive.view<float>("means", size), means_.values().begin());
    std::ranges::copy(archive.view<float>("inverse_deviations", size), inverse_deviations_.values().begin());
}

Archive Scaling::save() const {
    Archive archive;
    archive.put("view_weights", view_weights_);
    archive.put("means", means_.values());
    archive.put("inverse_deviations", inverse_deviations_.values());
    return archive;
}

} // namespace ductus

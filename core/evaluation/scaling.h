#pragma once

#include "core/evaluation/panel.h"

namespace ductus {

/// An opinion on a common scale: each score counts standard deviations above what other writers' texts get for that
/// candidate.
struct Reading {
    Matrix scores;
    /// The candidates that the model knew. Only their columns mean anything.
    std::span<const int> live;
    /// For each candidate, the overall score that their own held-out texts usually get.
    std::span<const float> own_level;
    /// For each row, the best two candidates; -1 where there is none.
    std::vector<std::array<int, 2>> front;
    double unfamiliar_share = 0;

    int leader(std::size_t row) const { return front[row][0]; }
    /// How far the candidate is ahead of the best rival; 0 with no rival.
    float lead(std::size_t row, int candidate) const;
    /// How far the candidate is ahead of nine in ten of the rivals.
    float lead_over_most(std::size_t row, int candidate) const;
};

/// Weighs a method's views and standardises each candidate's scores, so that more known text is no advantage.
class Scaling {
public:
    Scaling() = default;
    /// Learns from the whole texts among the trials that are `usable`.
    Scaling(const TrialPlan& plan, std::span<const Matrix> opinions, int candidates, std::size_t view_count,
            const std::function<bool(const Trial&)>& usable);
    Scaling(const Archive& archive, int candidates, std::size_t view_count);
    Archive save() const;

    /// This scaling and `live` must outlive the reading.
    Reading read(Matrix opinion, std::span<const int> live) const;
    /// A model that gives the overall scores of `read`.
    std::shared_ptr<const Model> scaled(const std::shared_ptr<const Model>& model) const;

private:
    struct Example {
        const Trial* trial;
        const Matrix* opinion;
        std::span<const int> live;
        double weight;
    };

    void weigh(Matrix& opinion) const;
    void standardise(std::span<const Example> examples);
    void weigh_views(std::span<const Example> examples);
    void measure_own_levels(std::span<const Example> examples);

    std::vector<float> view_weights_;
    Matrix means_;
    Matrix inverse_deviations_;
    std::vector<float> own_level_;
};

/// Weights under which each writer counts alike, adding up to `total`.
std::vector<double> equal_writer_weights(std::span<const int> writers, double total);

} // namespace ductus

#pragma once

#include "core/evaluation/panel.h"

namespace ductus {

/// An opinion on a common scale: each score counts standard deviations above what the texts of that candidate's
/// peers get. It has no rows for views.
struct Reading {
    Matrix scores;
    /// The candidates that the model knew. Only their columns mean anything.
    std::span<const int> live;

    /// Where a live candidate stands among the live ones.
    std::size_t position_of(int candidate) const { return std::ranges::lower_bound(live, candidate) - live.begin(); }
};

/// Weighs a method's views and standardises each candidate's scores, so that more known text is no advantage.
class Scaling {
public:
    Scaling() = default;
    /// Learns from the trials of the folds that are `usable`. `peers` is as Population::weights.
    Scaling(const TrialPlan& plan, std::span<const Matrix> opinions, const Matrix& peers,
            std::span<const ViewInfo> views, const std::function<bool(const Trial&)>& usable);
    Scaling(const Archive& archive, int candidates, std::size_t view_count);
    Archive save() const;

    /// `live` must outlive the reading.
    Reading read(const Matrix& opinion, std::span<const int> live) const;
    /// A model that gives the overall scores of `read`.
    std::shared_ptr<const Model> scaled(const std::shared_ptr<const Model>& model) const;

private:
    struct Example {
        const Trial* trial;
        const Matrix* opinion;
        std::span<const int> live;
        double weight;
    };

    /// The opinion's rows before the views, with the overall one summed from the weighted views.
    Matrix weighed(const Matrix& opinion) const;
    void standardise(std::span<const Example> examples, const Matrix& peers, std::size_t rows);
    void weigh_views(std::span<const Example> examples);
    /// How well the view tells a candidate from their peers, as a share of how well the others do together.
    float earned_share(std::span<const Example> examples, const Matrix& peers, std::size_t view) const;

    std::vector<float> view_weights_;
    Matrix means_;
    Matrix inverse_deviations_;
};

} // namespace ductus

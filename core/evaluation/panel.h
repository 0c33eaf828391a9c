#pragma once

#include "core/evaluation/trial_plan.h"

namespace ductus {

/// The rows of an opinion: one text's scores, with a column for each candidate.
enum OpinionRow : std::size_t { OverallRow, MaskedRow, DistanceRow, SecondRow, FirstViewRow };

/// The chosen method, with the companions that check it: the same method on masked text (`ensemble` for a costly one),
/// unless it has masked views of its own; and, among many candidates and reference writers, Burrows's Delta and
/// Impostors.
class Panel {
public:
    /// Also returns the opinion on each of the plan's trials.
    static std::pair<Panel, std::vector<Matrix>> train(const Method& method, const KnownWriting& known,
                                                       const TrialPlan& plan, const Progress& progress);
    static Panel load(const Archive& archive, int candidates);
    Archive save() const;

    std::vector<Matrix> opinions(std::span<const QString> texts, const Progress& progress) const;

    std::span<const ViewInfo> views() const { return views_; }
    /// The chosen method's model, with its views weighted alike.
    const std::shared_ptr<const Model>& main() const { return main_; }
    QStringList notes() const;

private:
    Matrix opinion(const Scores& main, std::size_t text) const;

    QString method_;
    std::vector<ViewInfo> views_;
    std::shared_ptr<const Model> main_;
    std::map<OpinionRow, std::shared_ptr<const Model>> companions_;
};

/// Fewer reference writers are hardly a population.
constexpr int least_reference_writers = 10;

} // namespace ductus

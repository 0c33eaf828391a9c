#pragma once

#include "core/methods/model.h"
#include "core/methods/settings.h"

namespace ductus {

struct TrainingText {
    /// Normalised.
    QString text;
    /// Writers below TrainingSet::candidates are the candidates; the others wrote reference texts.
    int writer = 0;
    /// Texts that share a group are not independent.
    int group = 0;
};

/// Known and reference texts; never a questioned one. A candidate may have no text, when validation has left that
/// candidate out: the model still has a column for them, which is ignored.
struct TrainingSet {
    std::vector<TrainingText> texts;
    int candidates = 0;
    std::uint64_t seed = 0;
    Settings settings;
    TrainingWatch watch;

    bool is_reference(const TrainingText& text) const { return text.writer >= candidates; }
    std::vector<QString> all_texts() const;
};

/// Asks what a model that never saw some training texts makes of passages from them.
struct Holdout {
    /// Indices of training texts, ascending.
    std::vector<int> left_out;
    std::vector<QString> probes;
    /// This holdout's model may be kept as Fit::model, which spares a training.
    bool gives_model = false;
};

struct Fit {
    /// Trained on all texts, unless a holdout gives it.
    std::shared_ptr<const Model> model;
    /// The scores of each holdout's probes.
    std::vector<Scores> held_out;
};

struct ViewInfo {
    QString name;
    /// The view sees no topic words.
    bool masked = false;
    /// It counts only as far as the case's trials bear it out, even with one candidate.
    bool must_earn_weight = false;
};

struct MethodInfo {
    QString name;
    QString title;
    QString summary;
    QString citation;
    QList<SettingInfo> settings;
    /// The parts that its score adds up, if it has any.
    std::vector<ViewInfo> views;
    /// A training takes minutes, so validation asks for few, and a cheap method makes the topic check.
    bool costly = false;
    /// It tells a few writers apart better with the shipped control texts among its reference texts.
    bool learns_from_controls = false;
};

/// A technique for scoring texts against candidates. Validation, calibration and explanation are done for it.
class Method {
public:
    virtual ~Method() = default;

    virtual MethodInfo info() const = 0;
    /// The same set, settings and seed give the same model.
    virtual std::shared_ptr<const Model> train(const TrainingSet& set, const Progress& progress) const = 0;
    /// Throws an Error if the archive is damaged or holds another number of candidates.
    virtual std::shared_ptr<const Model> load(const Archive& archive, int candidates) const = 0;

    /// Trains once on everything and once for each holdout. Override it where the trainings can share work.
    virtual Fit fit(const TrainingSet& set, std::span<const Holdout> holdouts, const Progress& progress) const;
};

} // namespace ductus

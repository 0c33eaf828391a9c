#pragma once

#include "core/methods/neural/neural_module.h"

#include <boost/unordered/unordered_flat_map.hpp>

namespace ductus {

/// Collects the steps of one text after another.
class StepWriter {
public:
    /// No symbols make a gap. Gaps in a row count as one.
    void add_step(const std::vector<int>& symbols);
    void end_text();
    StepTexts take() { return std::move(texts_); }

private:
    StepTexts texts_;
    std::vector<int> text_;
    boost::unordered_flat_map<std::vector<int>, int> known_;
};

/// Cuts texts into steps for one kind of network. Immutable.
class StepReader {
public:
    virtual ~StepReader() = default;

    virtual void read(const QString& text, StepWriter& writer) const = 0;
    virtual Archive save() const = 0;
    /// What SequenceShape::symbols, ::tags and ::subwords must be.
    virtual int symbols() const = 0;
    virtual int tags() const { return 0; }
    virtual int subwords() const { return 0; }
    virtual QStringList notes() const { return {}; }
};

/// The base of a sequence network's settings, with those that several of them have.
struct SequenceSettings : DeclaredSettings {
    int hidden_units(int usual);
    int window_steps(int usual);
    bool vector_learning();
};

/// A method that is one sequence network over the candidates. Reference texts are one more class.
class SequenceMethod : public Method {
public:
    std::shared_ptr<const Model> train(const TrainingSet& set, const Progress& progress) const final;
    std::shared_ptr<const Model> load(const Archive& archive, int candidates) const final;
    Fit fit(const TrainingSet& set, std::span<const Holdout> holdouts, const Progress& progress) const final;

protected:
    struct Design {
        std::shared_ptr<const StepReader> reader;
        /// Without its texts, labels, classes, symbols, tags and subwords.
        SequenceTask task;
        /// The preset's, for the settings that are 0.
        int epochs = 0;
        double learning_rate = 0;
    };

    virtual Design design(const TrainingSet& set, const Progress& progress) const = 0;
    /// Whether these settings ask for no larger layers than the default ones.
    virtual bool is_small(const Settings& settings) const = 0;
    virtual std::shared_ptr<const StepReader> load_reader(const Archive& archive) const = 0;
    /// Whether a stored network is of a kind that this method trains.
    virtual bool makes(SequenceShape::Kind kind) const = 0;
};

} // namespace ductus

#pragma once

#include "core/evaluation/validation.h"
#include "core/methods/method.h"

namespace ductus {

// An experiment trains and validates a method several times, and keeps the figures but none of the models.

enum class ExperimentKind { Search, Repeats };

/// The values to try, by the key of their setting.
using SettingsGrid = QMap<QString, QStringList>;

constexpr int most_experiment_runs = 200;
constexpr int usual_repeats = 5;

struct ExperimentRun {
    /// Resolved.
    Settings settings;
    std::uint64_t seed = 0;
    /// None if no ranking could be tested.
    std::optional<Estimate> accuracy;
    std::optional<Estimate> macro_f1;
    /// At the longest length that had trials of both kinds, if any had.
    std::optional<double> cllr;

    void take_figures(const Validation& validation);
};

struct Experiment {
    ExperimentKind kind = ExperimentKind::Search;
    QString method;
    /// The keys of the settings that differ between runs.
    QStringList varied;
    /// All that are planned. The first `finished` have their figures.
    std::vector<ExperimentRun> runs;
    int finished = 0;
    /// The leading run's model, on the known texts that the search was kept from. None if the case could spare none.
    std::optional<Validation> held_back;
    /// The same for the same plan on the same texts.
    QString name;
    QString started;
    /// Of the known and reference documents, as they were.
    QString inputs_sha256;
    bool stale = false;

    std::span<const ExperimentRun> finished_runs() const { return std::span(runs).first(finished); }
    bool is_complete() const { return finished == std::ssize(runs); }
    /// Of the finished runs: the highest macro-F1, then the lowest Cllr, then the first. None if nothing was measured.
    std::optional<int> leader() const;
    /// The leader of a complete search.
    std::optional<int> winner() const;
};

/// One run for each combination of the grid's values. Throws an Error for an unfit value, for a key that is also in
/// `fixed`, and for fewer than two runs or too many.
Experiment plan_search(const Method& method, const Settings& fixed, const SettingsGrid& grid, std::uint64_t seed);
/// One run for each of `count` seeds, from `first_seed` up.
Experiment plan_repeats(const Method& method, const Settings& settings, std::uint64_t first_seed, int count);

struct Spread {
    double mean = 0;
    /// The sample standard deviation.
    double deviation = 0;
    double lowest = 0;
    double highest = 0;
};

/// Each is missing unless two runs have that figure.
struct Spreads {
    std::optional<Spread> accuracy;
    std::optional<Spread> macro_f1;
    std::optional<Spread> cllr;
};

Spreads spreads_of(const Experiment& experiment);

} // namespace ductus

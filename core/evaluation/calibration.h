#pragma once

#include "core/evaluation/familiarity.h"
#include "core/evaluation/naming_rule.h"
#include "core/evaluation/ratio_rule.h"

namespace ductus {

/// What a model may conclude from texts of one length. Plain bytes, as it is stored that way.
struct Rung {
    NamingRule naming;
    RatioRule ratios;
    /// Supported, or why validation supports no such conclusion.
    Reason open_names = Reason::NotValidated;
    Reason closed_names = Reason::NotValidated;
    Reason gives_ratios = Reason::NotValidated;
    /// Fills the last bytes, which would otherwise be stored unset.
    int reserved = 0;
};

struct Calibration {
    Scaling scaling;
    Familiarity familiarity;
    std::vector<Rung> rungs;
    /// For each rung, the best score of each outsider's text among all candidates, ascending.
    std::vector<std::vector<float>> outsider_bests;
    int longest_words = 0;
    /// 0 if they are too few to be the alternative, which is then the other candidates.
    int reference_writers = 0;

    /// The signals that weigh a claim that `candidate` wrote the text.
    Comparison compare_with(const Reading& reading, int candidate) const;

    static Calibration load(const Archive& archive, int candidates, std::size_t view_count);
    Archive save() const;
};

/// Learns what can be concluded from the opinions on the plan's trials, and measures it on trials that it did not learn
/// from.
std::pair<Calibration, Validation> calibrate(const KnownWriting& known, const TrialPlan& plan,
                                             std::span<const Matrix> opinions, std::size_t view_count,
                                             const Progress& progress);

} // namespace ductus

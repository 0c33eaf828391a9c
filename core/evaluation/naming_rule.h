#pragma once

#include "core/evaluation/attribution.h"
#include "core/evaluation/read_trial.h"
#include "core/statistics/regression.h"

namespace ductus {

/// Decides, for texts of one length, whether the leading candidate can be named.
struct NamingRule {
    static constexpr double never = 1e30;

    /// How steeply the log probability rises with a low, a middling and a high score. One slope would not do: the true
    /// author's score is low too often. Until they are calibrated, they keep the probabilities close together.
    std::array<double, 3> slopes{0.2, 0.1, 0.01};
    /// How widely the losing scores of known texts usually scatter, and how much of such a text may be unfamiliar.
    double usual_scatter = never;
    double unfamiliar_limit = never;
    /// The least that a candidate's own texts score, relative to that candidate's usual level.
    double least_own_fit = never;
    /// The least nearness, by Burrows's Delta, that a candidate's own texts have.
    double least_nearness = never;
    /// The log odds that the leader is the author, where half of all texts are by outsiders, and the least that names.
    Logistic open_odds;
    double open_bar = never;
    /// The least probability that names, where the author is one of the candidates.
    double closed_bar = never;

    /// `outsiders_simulated`: the case has writers enough for one who is left out to stand for an outsider.
    static NamingRule fit(const TrialList& trials, bool outsiders_simulated);

    /// For the live candidates, in their order.
    std::vector<double> probabilities(const Reading& reading) const;
    bool is_unfamiliar(const Reading& reading) const { return reading.unfamiliar_share > unfamiliar_limit; }
    /// Supported if `candidate` can be named.
    Reason judge(const Reading& reading, int candidate, bool closed) const;
};

/// With topic words masked, the candidate still leads; a sole candidate still scores well above other writers.
bool topic_agrees(const Reading& reading, int candidate);

} // namespace ductus

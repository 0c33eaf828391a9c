#pragma once

#include "core/evaluation/verification.h"

namespace ductus {

/// A figure with its 95% interval, resampled by group.
struct Estimate {
    double value = 0;
    double low = 0;
    double high = 0;
};

struct CandidateValidation {
    QString author;
    int texts = 0;
    int ranked_first = 0;
    int rightly_named = 0;
    /// Texts by someone else for which this candidate was named.
    int wrongly_named = 0;
};

struct ReliabilityBin {
    double stated = 0;
    double observed = 0;
    int count = 0;
};

/// How the model did on held-out texts of one length.
struct LengthValidation {
    int words = 0;
    int trials = 0;
    Estimate accuracy;
    /// Shares: of candidates' texts that got a name; of those names that were wrong; of outsiders' texts that got one.
    double named = 0;
    double wrongly_named = 0;
    /// None without such trials.
    std::optional<double> outsiders_named;
    int outsider_trials = 0;
    TrialSummary ratios;
    bool gives_names = false;
    bool gives_ratios = false;
    double cllr_min = 1;
    double equal_error_rate = 0.5;
    /// Evenly spaced quantiles of log10 LR, ascending, for the Tippett plot.
    std::vector<double> same_author_log_lrs;
    std::vector<double> different_author_log_lrs;
    /// How many people wrote the `outsider_trials`, and the upper 95% limit of `outsiders_named` that so many allow.
    int outsider_writers = 0;
    std::optional<double> outsiders_named_limit;
};

/// The facts of a case that limit what its validation speaks for.
struct Coverage {
    int longest_words = 0;
    int writers = 0;
    int reference_writers = 0;
    bool has_unnamed_references = false;
    bool outsiders_skipped = false;
    bool outsiders_simulated = false;
    QStringList genres;
    int rules = first_rules_version;
    ReferenceUse reference = ReferenceUse::None;
    /// The shipped control texts that were tried as strangers; a case of many candidates needs none.
    int controls = 0;
    /// The language has no control texts, by which kinds of text are told apart.
    bool kinds_unchecked = false;
    int candidates_without_peers = 0;
};

/// Figures from texts whose labels no step of fitting or calibrating had seen.
struct Validation {
    int folds = 0;
    /// Whole held-out known texts. With none, the figures down to `reliability` mean nothing.
    int trials = 0;
    Estimate accuracy;
    Estimate macro_f1;
    double calibration_error = 0;
    std::vector<CandidateValidation> candidates;
    struct Confusion {
        /// Indices into `candidates`.
        int author = 0;
        int ranked_first = 0;
        int count = 0;
    };
    /// The cells that are not zero.
    std::vector<Confusion> confusion;
    std::vector<ReliabilityBin> reliability;
    /// Shortest first.
    std::vector<LengthValidation> lengths;
    std::optional<Coverage> coverage;
    /// Sentences on the conditions that it could not cover.
    QStringList not_covered;
};

/// Words the `coverage` in the present language.
QStringList conditions_not_covered(const Validation& validation);

} // namespace ductus

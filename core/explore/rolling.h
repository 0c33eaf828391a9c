#pragma once

#include "core/evaluation/case_model.h"
#include "core/evaluation/ladder.h"

namespace ductus {

constexpr int least_rolling_window = 25;
constexpr int most_rolling_window = rung_words.back();

struct RollingOptions {
    /// In words. 0 chooses a validated length of about a quarter of the text.
    int window = 0;
    /// 0 is a quarter of the window. It grows where there would be more than 400 windows.
    int step = 0;
};

struct RollingWindow {
    /// Counted from 1.
    int first_word = 0;
    int last_word = 0;
    /// In the document's text.
    Span span;
    /// For each candidate, assuming that the writer is one of them.
    std::vector<double> probabilities;
    std::vector<double> scores;
    int leader = 0;
    /// What the model would say if this passage stood alone.
    Reason reason = Reason::NotValidated;
};

struct Rolling {
    QString document;
    int words = 0;
    /// As they were applied.
    RollingOptions options;
    QStringList candidates;
    /// All of one length; the last ends with the text.
    std::vector<RollingWindow> windows;
};

/// Ranks the candidates for each window along a text. Throws an Error if the text is shorter than two windows, or the
/// model has one candidate.
Rolling roll_along(const CaseModel& model, const Document& document, RollingOptions options, const Progress& progress);

} // namespace ductus

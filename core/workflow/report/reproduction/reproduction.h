#pragma once

#include "core/workflow/workspace.h"

#include <QStringList>

#include <optional>
#include <vector>

namespace ductus {

/// A figure's deviation is its difference from the stored one, divided by the larger of the two where that exceeds 1.
/// Another processor or thread count moves scores by a few thousandths.
constexpr double default_tolerance = 0.01;
/// The share of the tolerance that is left to the findings of a model whose weights came out the same to the bit.
constexpr double tolerance_share_if_identical = 0.01;
constexpr double largest_tolerance = 0.1;
/// With other instructions, the last bits between an encoder's 8-bit sums differ and tip some roundings, and each that
/// tips moves the layers above it. Scores then deviate by up to 0.2. A tolerance below the default shrinks this too.
constexpr double tolerance_for_encoders = 0.3;

struct Reproduction {
    struct Count {
        int total = 0;
        int reproduced = 0;
    };
    struct Remark {
        /// Such as: Model "ensemble".
        QString subject;
        QString detail;
    };
    /// The log entry as of which the case was reproduced.
    struct Head {
        std::int64_t entry = 0;
        QString time;
        /// Of the file of the report that cites it. Empty if none was logged.
        QString report_sha256;
    };

    double tolerance = default_tolerance;
    /// Of all the figures that were compared.
    double largest_deviation = 0;
    /// The build, processor and thread count of this run, and the arithmetic of any encoder.
    QString environment;
    Count documents;
    Count models;
    Count findings;
    /// Of the reproduced models, those whose weights came out the same to the bit.
    int identical_models = 0;
    /// Those that were trained with another build, processor or thread count, and came out otherwise.
    int models_from_elsewhere = 0;
    std::vector<Remark> differences;
    /// What was neither confirmed nor refuted, and why.
    std::vector<Remark> not_reproduced;
    /// Of those, the findings whose conclusion rounding can tip.
    int close_to_a_bar = 0;
    std::optional<Head> head;
    /// The tolerance for what an encoder computed with one of `other_arithmetics`, if there are any.
    std::optional<double> encoder_tolerance;
    QStringList other_arithmetics;
};

/// Checks the case, then rebuilds its documents from the exhibits and its models from their settings and seed, and
/// recomputes its findings with those. It uses no stored result or checkpoint, and changes nothing. With a `head`,
/// such as a report states, it takes the case as it stood at the log entry with that hash.
Reproduction reproduce_case(const Workspace& workspace, double tolerance, const Progress& progress,
                            const QString& head = {});

/// The verdict and the counts, in sentences.
QStringList reproduction_summary(const Reproduction& reproduction);

} // namespace ductus

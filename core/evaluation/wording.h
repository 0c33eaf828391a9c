#pragma once

#include "core/evaluation/verification.h"

namespace ductus {

// Every sentence in which a conclusion reaches a reader.

struct SeriesLink;
struct Timeline;

/// The examiner gets advice and the terms of the trade. A court is told what was lacking, in everyday words.
enum class Audience { Examiner, Court };

/// The size of a likelihood ratio, or of its inverse, to two significant digits and rounded toward 1.
QString ratio_text(double log10_lr);

/// Why the reference texts were set aside, and what to collect; empty if they were not.
QString reference_remark(ReferenceUse use);
/// The same fact for the court, with no advice.
QString unused_reference_text(ReferenceUse use);
/// The reason's name in JSON, such as "too_short".
QString reason_key(Reason reason);
/// A few words for a table, in the user's language.
QString reason_label(Reason reason);

/// The conclusion in one plain sentence.
QString conclusion(const Attribution& attribution);
/// Sentences that a reader needs beside it: the topic check, the size of the search, the limits.
QStringList remarks(const Attribution& attribution, Audience audience = Audience::Examiner);

QString first_proposition(const Verification& verification);
QString alternative_proposition(const Verification& verification);
/// The ratio and its verbal equivalent in one or two sentences, or why it is withheld.
QString statement(const Verification& verification);
/// The held-out trials behind the ratio, for an expert.
QStringList trial_remarks(const Verification& verification);
/// The bounds, the topic check and the size of the search. For the examiner, the trials come first.
QStringList remarks(const Verification& verification, Audience audience = Audience::Examiner);
QString statement(const SeriesLink& link);
/// Whether the account changed hands, and how strong the evidence is. It does not say when.
QString statement(const Timeline& timeline);
/// The trials, the bound, and what the timeline cannot show.
QStringList remarks(const Timeline& timeline, Audience audience = Audience::Examiner);

struct ScaleStep {
    /// Applies from this ratio up, and from its inverse down for the alternative.
    double from = 1;
    QString words;
};
std::vector<ScaleStep> verbal_scale(const QString& scale);
/// The ratio's place on a verbal scale: 0 supports neither proposition, and below 0 the alternative.
int scale_step(double log10_lr, const QString& scale);
/// Such as "moderate support".
QString step_words(int step, const QString& scale);

} // namespace ductus

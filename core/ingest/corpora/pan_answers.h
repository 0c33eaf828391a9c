#pragma once

#include <QStringList>

#include <span>

namespace ductus {

// Answer files for PAN's evaluation scripts. A document is named by the id that importing its problem gave it, such as
// "problem00001/unknown00007". Each function creates `folder` if need be, never overwrites, and returns
// their paths. It throws an Error, before writing anything, for a document that came from no PAN problem.

struct PanAttributionAnswer {
    QString document;
    /// Empty: none of the candidates.
    QString author;
};

struct PanVerificationAnswer {
    QString document;
    /// From 0 to 1; exactly 0.5 means no answer.
    double same_author = 0.5;
};

/// Writes answers-PROBLEM.json for each problem.
QStringList write_pan_attributions(const QString& folder, std::span<const PanAttributionAnswer> answers);

/// Writes answers.txt (PAN 2013 to 2015) and answers.jsonl (since 2020).
QStringList write_pan_verifications(const QString& folder, std::span<const PanVerificationAnswer> answers);

} // namespace ductus

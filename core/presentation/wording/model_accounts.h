#pragma once

#include "core/evaluation/experiment.h"
#include "core/presentation/tables/columns.h"
#include "core/presentation/tables/validation_tables.h"

namespace ductus {

// How a model came about, as the window and the commands show it.

/// Each setting that has a value, as its key, `equals` and the value.
QStringList given_settings(const Settings& settings, const QString& equals);
/// What a user must know before passing a model file on.
QString model_file_disclosure();
/// Which file and case a loaded model came from.
QString origin_text(const ModelOrigin& origin);
/// What a loaded model's stored validation was measured on.
QString home_validation_scope(const ModelOrigin& origin);
/// Warns of questioned documents that a loaded model learnt from.
QString seen_questioned_text(const QStringList& ids);
/// How a model did on texts that it never saw.
QString unseen_result_text(const Validation& validation);

/// What `experiment` means for the validation of `model`; empty if nothing. Its figures are quoted only if both were
/// made under the `same_rules`.
QString experiment_caveat(const Experiment& experiment, const ModelRecord& model, bool same_rules = true);
/// One row for each finished run. The caption states the outcome.
CaptionedTable experiment_table(const Experiment& experiment, Medium medium = Medium::Window);

} // namespace ductus

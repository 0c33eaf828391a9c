#pragma once

#include "core/base/records.h"
#include "core/evaluation/series.h"
#include "core/evaluation/timeline.h"
#include "core/evaluation/validation.h"
#include "core/explain/subject.h"
#include "core/json/json.h"

namespace ductus {

// Each result as JSON, the same in the case file and in the commands' output.

/// The names of an enum's values, in their order.
const QStringList& json_keys(Role);
const QStringList& json_keys(FindingKind);
const QStringList& json_keys(Reason);
const QStringList& json_keys(ReferenceUse);
const QStringList& json_keys(Family);
const QStringList& json_keys(Explainer);
const QStringList& json_keys(UnitKind);

/// A span is [start, end].
template <>
void JsonWriter::write(const Span& value);
template <>
void read_json(const QJsonValue& json, Span& value);

DUCTUS_JSON_MEMBERS(TextConcern, kind, summary)
DUCTUS_JSON_MEMBERS(TopicCheck, run, agrees, leader)
DUCTUS_JSON_MEMBERS(RankedCandidate, author, probability, score)
DUCTUS_JSON_MEMBERS(Attribution, document, words, ranking, decision, reason, closed, rung_words, topic,
                    outsider_match_rate, outsider_trials, notes, rules, concerns, outsider_writers, reference,
                    copied_words)
DUCTUS_JSON_GROWS_FROM(Attribution, rules)
/// Here and below, what was stored in words is put into the present language.
void settle_stored(Attribution& attribution);

DUCTUS_JSON_MEMBERS(TrialSummary, same_author, different_author, same_groups, different_groups, cllr, cllr_limit,
                    lower_bound, upper_bound, different_writers)
DUCTUS_JSON_GROWS_FROM(TrialSummary, different_writers)
DUCTUS_JSON_MEMBERS(Verification, document, author, words, rung_words, score, log10_lr, reason, reference_writers,
                    rivals, trials, topic, scale, candidates, outsider_match_rate, notes, held_down, rules, concerns,
                    reference, naming, strangers, copied_words)
DUCTUS_JSON_GROWS_FROM(Verification, rules)
void settle_stored(Verification& verification);
DUCTUS_JSON_MEMBERS(SeriesLink, first, second, rung_words, score, log10_lr, reason, trials, scale)
DUCTUS_JSON_GROWS_FROM(SeriesLink, scale)
DUCTUS_JSON_MEMBERS(TimelineMessage, document, date, words, log10_lr, reason, change_probability, concerns)
DUCTUS_JSON_MEMBERS(TimelineChange, first_document, log10_lr, earliest_document, latest_document)
DUCTUS_JSON_MEMBERS(TimelineTrials, owner_messages, other_messages, cllr, false_changes, found_changes)
DUCTUS_JSON_MEMBERS(Timeline, owner, other, messages, change, log10_lr, reason, trials, scale)
DUCTUS_JSON_MEMBERS(TimelineRequest, owner, other, documents)

DUCTUS_JSON_MEMBERS(Estimate, value, low, high)
DUCTUS_JSON_MEMBERS(CandidateValidation, author, texts, ranked_first, rightly_named, wrongly_named)
DUCTUS_JSON_MEMBERS(ReliabilityBin, stated, observed, count)
DUCTUS_JSON_MEMBERS(LengthValidation, words, trials, accuracy, named, wrongly_named, outsiders_named, outsider_trials,
                    ratios, gives_names, gives_ratios, cllr_min, equal_error_rate, same_author_log_lrs,
                    different_author_log_lrs, outsider_writers, outsiders_named_limit)
DUCTUS_JSON_GROWS_FROM(LengthValidation, outsider_writers)
/// Format version 1 gave a share of 0 where there had been no trial.
void settle_stored(LengthValidation& length);
DUCTUS_JSON_MEMBERS(Validation::Confusion, author, ranked_first, count)
DUCTUS_JSON_MEMBERS(Coverage, longest_words, writers, reference_writers, has_unnamed_references, outsiders_skipped,
                    outsiders_simulated, genres, rules, reference, controls, kinds_unchecked, candidates_without_peers)
DUCTUS_JSON_GROWS_FROM(Coverage, rules)
DUCTUS_JSON_MEMBERS(Validation, folds, trials, accuracy, macro_f1, calibration_error, candidates, confusion,
                    reliability, lengths, coverage, not_covered)

DUCTUS_JSON_MEMBERS(ExplainedUnit, text, label, family, weight, standard_error, spans, habit, value)
void settle_stored(ExplainedUnit& unit);
DUCTUS_JSON_MEMBERS(EstimateCheck, samples, error, spread)
DUCTUS_JSON_MEMBERS(Explanation, document, author, explainer, base, output, units, families, samples, seed, fit,
                    stability, absent_share, against, stability_from_halves, texts, estimate)
DUCTUS_JSON_GROWS_FROM(Explanation, estimate)
DUCTUS_JSON_MEMBERS(FamilyWeight, family, weight)

DUCTUS_JSON_MEMBERS(CaseDetails, title, reference, examiner, notes, created)
DUCTUS_JSON_MEMBERS(ExhibitRecord, id, path, format, size, sha256, imported, documents)
DUCTUS_JSON_MEMBERS(AuthorRecord, name, role, documents, words)
DUCTUS_JSON_MEMBERS(ModelOrigin, case_title, case_reference, label, texts, file_name, file_sha256, loaded)
DUCTUS_JSON_MEMBERS(ModelRecord, label, method, settings, seed, trained, environment, inputs_sha256, primary, stale,
                    origin, rules, earlier_rules, set_aside)
DUCTUS_JSON_GROWS_FROM(ModelRecord, rules)
DUCTUS_JSON_MEMBERS(FindingRecord, id, kind, model, document, author, made, stale, rules, earlier_rules)

/// Adds the fields of a document, without its text and exclusions, to the open object.
void write_document_fields(JsonWriter& json, const Document& document);

DUCTUS_JSON_MEMBERS(Annotation, reference, note, reviewed)
/// The same for an annotation.
void write_annotation(JsonWriter& json, const Annotation& annotation);

} // namespace ductus

#include "core/evaluation/wording.h"
#include "core/presentation/tables/cells.h"
#include "core/presentation/tables/contrast_tables.h"
#include "core/presentation/wording/contrast_text.h"
#include "core/presentation/wording/strength.h"
#include "core/report/doubts.h"
#include "core/report/sections/composer.h"

#include <algorithm>

namespace ductus {
namespace {

/// Some candidates attract other people's texts, which the rates over all candidates hide.
QStringList record_of_named(const Validation& validation, const Attribution& attribution) {
    const auto own = std::ranges::find(validation.candidates, attribution.decision, &CandidateValidation::author);
    if (own == validation.candidates.end() || own->texts == 0)
        return {};
    return {Tr::tr("In tests, %1 was named for %2 of their own %3 texts, and wrongly named for %4 of the other "
                   "writers' texts.")
                .arg(own->author, count_cell(own->rightly_named).text, count_cell(own->texts).text,
                     count_cell(own->wrongly_named).text)};
}

/// Without those that the ratios above have made already.
QStringList ranking_remarks(const DocumentFindings& findings) {
    QStringList sentences = remarks(findings.attribution, Audience::Court);
    for (const Verification& verification : findings.verifications)
        for (const QString& said : remarks(verification, Audience::Court))
            sentences.removeAll(said);
    return sentences;
}

void compose_other_results(Composer& out, const Report& report, const DocumentFindings& findings) {
    DataTable table{{Tr::tr("Model"), Tr::tr("Result"), Tr::tr("Contrary to this report")}};
    for (const PastFinding* other : other_findings(report, findings))
        table.rows.push_back({other->record.model, result_label(*other), yes_no_cell(contradicts(*other, findings))});
    if (table.rows.empty())
        return;
    out.paragraph(
        Tr::tr("This document was also analysed with another model or on another assumption, with these results."));
    out.table("other-results", std::move(table));
}

void compose_cautions(Composer& out, const Report& report, const DocumentFindings& findings) {
    for (const QString& caution : document_cautions(findings.record, findings.attribution))
        out.paragraph(caution, Composer::Kind::Caution);
    for (const Concern& concern : report.concerns)
        if (concern.serious && concern.documents.contains(findings.record.fields.id) &&
            std::ranges::count(findings.attribution.concerns, concern.kind, &TextConcern::kind) == 0)
            out.sentences({concern.summary, concern.risk}, Composer::Kind::Caution);
}

void compose_doubts(Composer& out, const DocumentFindings& findings) {
    if (ranking_doubts_ratio(findings))
        out.paragraph(findings.attribution.reason == Reason::TopicMayBeCause
                          ? Tr::tr("The ratio may be too high: when all the candidates were compared, the likeness "
                                   "seemed to come from the text's subject.")
                          : Tr::tr("The ratio may be too high: when all the candidates were compared, the text proved "
                                   "unlike all their known writing."),
                      Composer::Kind::Caution);
    if (const ExplainedUnit* word = dominant_word(findings))
        out.paragraph(
            Tr::tr("One word, “%1”, gives over a quarter of the likeness that the model found. If it is a name, a "
                   "signature or the text's subject, this result may not rest on style.")
                .arg(word->label),
            Composer::Kind::Caution);
}

/// Whom the result concerns: the one to whom it points, or else the first who was weighed.
QString subject_of_result(const DocumentFindings& findings) {
    for (const RankedCandidate& candidate : findings.attribution.ranking)
        if (points_to(findings, candidate.author))
            return candidate.author;
    return findings.verifications.empty() ? QString() : findings.verifications.front().author;
}

void compose_habits_of_document(Composer& out, const DocumentFindings& findings) {
    constexpr std::size_t printed_habits = 6;
    const DocumentFindings::Detail& detail = findings.detail.value();
    if (!detail.uncontrasted.isEmpty())
        out.paragraph(
            Tr::tr("The document's habits could not be set beside the known writing. %1").arg(detail.uncontrasted),
            Composer::Kind::Note);
    // In fewer words, a table would show little but commas and full stops.
    constexpr int fewest_words = 25;
    if (!detail.contrast || (findings.attribution.words < fewest_words && !points_to_someone(findings)))
        return;
    const Contrast& contrast = *detail.contrast;
    if (contrast.rows.empty()) {
        out.paragraph(
            Tr::tr("The document shows none of the single habits that clearly tell the known writers apart."));
        return;
    }
    const QString subject = subject_of_result(findings);
    const ContrastBrief brief = contrast_brief(contrast, printed_habits, subject);
    out.sentences(
        {Tr::tr(
             "The table sets this document beside the known writing, in the habits that best tell the writers apart."),
         points_to_someone(findings)
             ? Tr::tr("They illustrate the result, and are no further evidence.")
             : Tr::tr("Any text agrees with someone in some habits, so no row is a finding against anyone.")});
    out.print_table(brief.table.table);
    out.sentences({brief.table.caption,
                   Tr::tr("The habits were found in the known writing alone, by counting apart from the model."),
                   detail.is_abridged
                       ? Tr::tr("The document is very long, so only its first %L1 words are counted here.")
                             .arg(contrast.sides[0].words)
                       : QString()},
                  Composer::Kind::Note);
    out.export_table("habits-of-document", contrast_table(contrast).table, brief.table.title);
}

} // namespace

void compose_finding(Composer& out, const Report& report, const DocumentFindings& findings) {
    const DocumentRecord& record = findings.record;
    const Attribution& attribution = findings.attribution;
    const QString& reference = record.annotation.reference;
    out.section(Tr::tr("Questioned document %1")
                    .arg(reference.isEmpty() ? record.fields.id : Tr::tr("%1 (%2)").arg(record.fields.id, reference)));
    compose_cautions(out, report, findings);
    for (const Verification& one : findings.verifications) {
        out.paragraph(one.log10_lr ? statement(one) : Tr::tr("%1: %2").arg(one.author, statement(one)),
                      one.log10_lr ? Composer::Kind::Finding : Composer::Kind::Refusal);
        out.sentences(remarks(one, Audience::Court));
    }
    compose_doubts(out, findings);
    if (has_ranking(attribution) && attribution.decision) {
        out.sentences(QStringList{conclusion(attribution)} + ranking_remarks(findings) +
                      record_of_named(report.validation, attribution));
    } else if (has_ranking(attribution)) {
        out.paragraph(conclusion(attribution), Composer::Kind::Refusal);
        out.sentences(ranking_remarks(findings));
    }
    compose_other_results(out, report, findings);
    compose_habits_of_document(out, findings);
}

} // namespace ductus

#include "core/report/compose.h"

#include "core/report/cells.h"
#include "core/report/composer.h"

#include <QFileInfo>

#include <algorithm>

namespace ductus {
namespace {

/// Past this many documents, the summary gives each a few words in place of whole sentences.
constexpr std::size_t summaries_in_sentences = 40;

QString summary_of(const DocumentFindings& findings, bool brief) {
    QStringList lines;
    if (has_ranking(findings.attribution))
        lines.append(brief ? outcome_label(findings.attribution, {}) : conclusion(findings.attribution));
    for (const Verification& verification : findings.verifications)
        lines.append(
            brief
                ? Tr::tr("For %1: %2").arg(verification.author, ratio_label(verification.log10_lr, verification.reason))
                : statement(verification));
    return (lines + document_cautions(findings.record, findings.attribution)).join('\n');
}

void compose_summary_cautions(Composer& out, const Report& report) {
    const auto caution = [&](const QString& text) { out.paragraph(text, Composer::Kind::Caution); };
    if (std::ranges::any_of(report.findings, [](const DocumentFindings& found) { return found.attribution.closed; }))
        caution(Tr::tr("The examiner has assumed that the author is one of the candidates. If that is not so, a "
                       "name below may be wrong however well it fits."));
    const auto primary = std::ranges::find_if(report.models, &ModelRecord::primary);
    if (!report.model.primary && primary != report.models.end())
        caution(Tr::tr("These findings come from the model “%1”, not from the case's primary model, “%2”.")
                    .arg(report.model.label, primary->label));
    if (const auto serious = std::ranges::count_if(report.concerns, &Concern::serious); serious > 0)
        caution(Tr::tr("Serious concerns from screening that have not been remedied: %1. See “Exclusions and "
                       "screening”.")
                    .arg(count_cell(serious).text));
}

void compose_summary(Composer& out, const Report& report) {
    out.section(Tr::tr("Summary of conclusions"));
    compose_summary_cautions(out, report);
    DataTable table{{Tr::tr("Document"), Tr::tr("Words"), Tr::tr("Conclusion")}};
    for (const DocumentFindings& findings : report.findings)
        table.rows.push_back({findings.record.fields.id, count_cell(findings.attribution.words),
                              summary_of(findings, report.findings.size() > summaries_in_sentences)});
    out.add(std::move(table));

    QStringList notes{Tr::tr("A name is a lead for the investigation, not proof. “Nobody is named” does not clear "
                             "anyone."),
                      Tr::tr("A likelihood ratio says how much more probable the findings are under one proposition "
                             "than under another. It is not the probability that anyone wrote the document.")};
    const auto questioned = std::ranges::count_if(report.documents, [](const DocumentRecord& record) {
        return record.fields.role == Role::Questioned && !record.withdrawn;
    });
    const auto detailed = std::ranges::count_if(report.findings, [](const auto& found) { return bool(found.detail); });
    const QString reported = count_cell(std::ssize(report.findings)).text;
    if (questioned > std::ssize(report.findings))
        notes.append(Tr::tr("The examiner chose %1 of the case's %2 questioned documents for this report.")
                         .arg(reported, count_cell(questioned).text));
    if (detailed < std::ssize(report.findings))
        notes.append(Tr::tr("Only the first %1 of these %2 documents have a section of their own. Choose any of the "
                            "others by name to have it explained.")
                         .arg(count_cell(detailed).text, reported));
    out.add(block::Bullets{notes});
}

void compose_scale(Composer& out, const Report& report) {
    const std::vector<ScaleStep> steps = verbal_scale(report.model.settings.value("scale"));
    DataTable table{{Tr::tr("Likelihood ratio"), Tr::tr("Support")}};
    for (std::size_t i = 0; i < steps.size(); ++i) {
        const QString from = decimal_cell(steps[i].from, QLocale::FloatingPointShortest).text;
        const QString range =
            i + 1 < steps.size()
                ? Tr::tr("%1 to %2").arg(from, decimal_cell(steps[i + 1].from, QLocale::FloatingPointShortest).text)
                : Tr::tr("%1 and above").arg(from);
        table.rows.push_back({range, steps[i].words});
    }
    out.section(Tr::tr("Verbal scale"), true);
    out.paragraph(Tr::tr("A ratio above 1 supports the first proposition. A ratio below 1 supports the alternative, "
                         "in the words given here for its inverse."));
    out.add(std::move(table));
}

void compose_audit(Composer& out, const Report& report) {
    out.section(Tr::tr("Audit log"));
    out.paragraph(Tr::tr("The case file logs every import, edit, training and finding. Each entry's hash covers the "
                         "one before it, so this hash fixes all that had been done when the report was made. "
                         "“ductus check” verifies the chain, and “ductus list CASE log” shows it."));
    const LogEntry& head = report.log_head;
    out.add(DataTable{{Tr::tr("Last entry"), Tr::tr("Time"), Tr::tr("SHA-256")},
                      {{QString::number(head.number), utc_time_text(head.time), head.sha256}},
                      2});
}

} // namespace

ComposedReport compose_report(const Report& report) {
    const CaseDetails& details = report.details;
    const QString file = QFileInfo(report.case_file).fileName();
    const QString name = details.title.isEmpty() ? file : details.title;

    Composer out;
    out.add(block::Heading{Tr::tr("Authorship analysis"), block::Heading::Level::Title});
    out.add(block::Facts{
        {{Tr::tr("Case"), details.title},
         {Tr::tr("Reference"), details.reference},
         {Tr::tr("Examiner"), details.examiner},
         {Tr::tr("Case file"), file},
         {Tr::tr("Report made"), Tr::tr("%1, by Ductus %2").arg(utc_time_text(report.made), DUCTUS_VERSION)}}});
    compose_summary(out, report);
    compose_material(out, report);
    compose_method(out, report);
    compose_validation(out, report);
    for (const DocumentFindings& findings : report.findings)
        if (findings.detail)
            compose_finding(out, findings);
    compose_scale(out, report);
    compose_audit(out, report);
    return {Tr::tr("Authorship analysis: %1").arg(name), details.reference.isEmpty() ? name : details.reference,
            out.take()};
}

} // namespace ductus

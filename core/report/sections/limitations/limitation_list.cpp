#include "core/report/sections/limitations/limitation_list.h"

#include "core/base/first_few.h"

#include <algorithm>

namespace ductus {

QString LimitationList::documents_where(const Test& holds) const {
    constexpr int named = 5;
    QStringList ids;
    for (const DocumentFindings& findings : findings_)
        if (holds(findings))
            ids.append(findings.record.fields.id);
    return ids.size() > named && ids.size() == std::ssize(findings_)
               ? Tr::tr("all %1 documents").arg(count_text(ids.size()))
               : first_few(ids, named);
}

void LimitationList::add_for_documents(const QString& text, const Test& holds, const QString& brief) {
    const QString ids = documents_where(holds);
    if (ids.isEmpty())
        return;
    const bool needs_ids = !brief.isEmpty() && findings_.size() > 1;
    add(text.arg(ids), needs_ids ? brief + u' ' + Tr::tr("This concerns %1.").arg(ids) : brief);
}

QString history_pointer() {
    return Tr::tr("The appendix “Every analysis that was run” gives the details.");
}

bool any_ratio(const DocumentFindings& findings, const std::function<bool(const Verification&)>& holds) {
    return std::ranges::any_of(findings.verifications, holds);
}

std::vector<Limitation> limitations_of(const Report& report) {
    LimitationList out(report.findings);
    note_serious_concerns(out, report);
    note_joined_texts(out, report);
    note_disagreements(out, report);
    note_choices(out, report);
    note_unused_models(out, report);
    note_circumstances(out, report);
    if (report.has_model()) {
        note_population(out, report);
        note_amounts(out, report);
        note_comparability(out, report);
        note_doubtful_findings(out, report);
    }
    note_timelines(out, report);
    note_withdrawals_and_opinion(out, report);
    note_untested(out, report);
    return out.take();
}

void compose_limitations(Composer& out, const Report& report) {
    out.section(Tr::tr("Limitations"));
    for (const Limitation& limitation : limitations_of(report))
        out.paragraph(limitation.text);
}

} // namespace ductus

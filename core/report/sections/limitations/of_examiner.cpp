#include "core/report/joined_parts.h"
#include "core/report/sections/limitations/limitation_list.h"

#include <algorithm>

namespace ductus {
namespace {

void note_superseded_results(LimitationList& out, const Report& report) {
    const auto superseded = std::ranges::count_if(report.history, [](const PastFinding& past) {
        return past.record.stale && !past.record.earlier_rules && past.record.kind != FindingKind::Explanation;
    });
    if (superseded == 0)
        return;
    const QString effect =
        Tr::tr("Earlier results that no longer apply: %L1. The appendix “Every analysis that was run” lists them.")
            .arg(superseded);
    out.add((later_changes(report.log, true) + u' ' + effect).trimmed(),
            (later_changes(report.log, false) + u' ' + effect).trimmed());
}

} // namespace

void note_joined_texts(LimitationList& out, const Report& report) {
    QStringList ids;
    for (const DocumentRecord* record : present_in_role(report, Role::Questioned))
        if (!record->assumption.isEmpty())
            ids.append(record->fields.id);
    if (ids.isEmpty())
        return;
    const qint64 parts = std::ssize(joined_parts(report).value(ids.front()));
    const QString joined = ids.size() == 1 && parts > 0
                               ? Tr::tr("The document %1 consists of %2 separate texts, which the examiner joined.")
                                     .arg(ids.front(), count_text(parts))
                               : Tr::tr("The examiner joined separate texts to make: %1.").arg(name_a_few(ids));
    const QString text = joined + u' ' +
                         Tr::tr("That one person wrote all the parts is the examiner's assumption, and was "
                                "not tested. If it is wrong, the result does not hold.");
    out.add_decisive(text, text);
}

void note_unused_models(LimitationList& out, const Report& report) {
    const QString see = history_pointer();
    for (const ModelRecord& model : report.models) {
        if (model.set_aside)
            out.add_grave(Tr::tr("The examiner set the model “%1” aside, and gave this reason: “%2”.")
                              .arg(model.label, *model.set_aside) +
                          u' ' + see);
        else if (!report.has_model())
            out.add_grave((model.stale ? Tr::tr("The case holds the model “%1”, which was made before the known "
                                                "writing last changed. This report does not rest on it.")
                                       : Tr::tr("The case holds the model “%1”, on which this report does not rest."))
                              .arg(model.label) +
                          u' ' + see);
    }
}

void note_choices(LimitationList& out, const Report& report) {
    if (std::ranges::any_of(report.findings, [](const auto& found) { return found.attribution.closed; })) {
        const QString text = Tr::tr("The examiner has assumed that the author is one of the candidates. If that is "
                                    "not so, a result may point to an innocent person.");
        out.add_decisive(text, text);
    }
    const auto primary = std::ranges::find_if(report.models, &ModelRecord::primary);
    if (report.has_model() && !report.model.primary && primary != report.models.end())
        out.add_grave(Tr::tr("These findings come from the model “%1”, not from the case's primary model, “%2”.")
                          .arg(report.model.label, primary->label));
    if (report.model.earlier_rules)
        out.add_grave(Tr::tr("The model “%1” was made by an earlier version of the program, under other rules. It "
                             "names nobody and gives no ratio.")
                          .arg(report.model.label));
    if (report.model.origin)
        out.add_grave(Tr::tr("The model was trained and tested in another case, on writing that this case does not "
                             "hold. Its error rates cannot be checked from this case file."));
    const auto questioned = std::ssize(present_in_role(report, Role::Questioned));
    const auto reported = std::ranges::count_if(
        report.findings, [](const auto& found) { return found.record.fields.role == Role::Questioned; });
    if (report.has_model() && questioned > reported)
        out.add_grave(Tr::tr("The examiner chose %1 of the case's %2 questioned documents for this report.")
                          .arg(count_text(reported), count_text(questioned)));
    if (const auto runs = std::ranges::count(report.log, LogAction::Train, &LogEntry::action); runs > 1)
        out.add(Tr::tr("Models were trained %1 times in this case. The more that are tried, the likelier it is that "
                       "one gives a wanted answer by chance.")
                    .arg(count_text(runs)));
    if (!report.experiments.empty())
        out.add(Tr::tr("Several settings of the method were tried on the known writing. If the best was then chosen, "
                       "its tests make it look more reliable than it is.") +
                u' ' + history_pointer());
    if (const auto struck = std::ranges::count(report.coding.spans, QString(), &CodedSpan::category); struck > 0)
        out.add(
            Tr::tr("The examiner judged %L1 of the places that a search found to be no true example of the habit, and "
                   "no count includes them.")
                .arg(struck));
    if (!report.habits.empty())
        out.add(Tr::tr("The examiner picked the habits in this report after seeing the texts. Among the thousands of "
                       "habits in any text, some will match any candidate by chance."));
    note_superseded_results(out, report);
    if (const auto earlier = std::ranges::count_if(report.history, [](const auto& past) {
            return past.record.earlier_rules && past.record.kind != FindingKind::Explanation;
        }))
        out.add(Tr::tr("The case had been analysed before, under earlier rules. Findings from then, on which this "
                       "report does not rest: %1.")
                    .arg(count_text(earlier)) +
                u' ' + history_pointer());
}

void note_circumstances(LimitationList& out, const Report& report) {
    QStringList sentences;
    QStringList happened;
    QStringList open;
    for (const FormQuestion& question : form_questions()) {
        const Answer answer = (report.form.*question.circumstance).answer;
        if (answer == Answer::RuledOut)
            continue;
        (answer == Answer::Happened ? happened : open).append(question.name);
        const QString stated = answer == Answer::Happened ? Tr::tr("The examiner reports %1.")
                               : answer == Answer::Possible
                                   ? Tr::tr("The examiner cannot rule out %1.")
                                   : Tr::tr("The examiner has not answered the question about %1.");
        sentences.append(stated.arg(question.name) + u' ' + question.risk);
    }
    QStringList brief;
    if (!happened.isEmpty())
        brief.append(Tr::tr("The examiner reports %1.").arg(comma_list(happened)));
    if (!open.isEmpty())
        brief.append(Tr::tr("Not ruled out: %1.").arg(comma_list(open)));
    if (!brief.isEmpty())
        out.add(sentences.join(u' '),
                (brief << Tr::tr("The style of a text may then not be its author's.")).join(u' '));
}

void note_withdrawals_and_opinion(LimitationList& out, const Report& report) {
    qint64 withdrawn = std::ranges::count_if(report.documents, &DocumentRecord::withdrawn);
    for (const std::vector<const DocumentRecord*>& parts : joined_parts(report))
        withdrawn -= std::ssize(parts);
    if (withdrawn > 0)
        out.add(Tr::tr("The examiner withdrew %1 of the case's documents from the analysis, or replaced them by "
                       "cutting or "
                       "joining. The audit log gives the reasons.")
                    .arg(count_text(withdrawn)));
    if (opinion_is_outdated(report.form, report.log))
        out.add_grave(Tr::tr("The examiner's opinion was written before the documents or models last changed."));
}

} // namespace ductus

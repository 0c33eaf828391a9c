#include "core/presentation/wording/strength.h"
#include "core/report/doubts.h"
#include "core/report/sections/limitations/limitation_list.h"

#include <algorithm>

namespace ductus {
namespace {

void note_contrary_results(LimitationList& out, const Report& report) {
    constexpr qsizetype stated = 2;
    QMultiHash<QString, const PastFinding*> by_others;
    for (const PastFinding& past : report.history)
        if (!past.record.stale && past.record.model != report.model.label)
            by_others.insert(past.record.document, &past);
    QStringList results;
    const QString ids = out.documents_where([&](const DocumentFindings& findings) {
        const QString& id = findings.record.fields.id;
        for (const PastFinding* other : by_others.values(id))
            if (contradicts(*other, findings)) {
                results.append(
                    Tr::tr("For %1, the model “%2” gave: %3.").arg(id, other->record.model, result_label(*other)));
                return true;
            }
        return false;
    });
    if (ids.isEmpty())
        return;
    const QString brief = Tr::tr("Another analysis of the same material gave a contrary result.") + u' ' +
                          (results.size() > stated ? Tr::tr("This concerns %1.").arg(ids) : results.join(u' '));
    out.add_decisive(brief + u' ' + history_pointer(), brief);
}

} // namespace

void note_disagreements(LimitationList& out, const Report& report) {
    note_contrary_results(out, report);
    out.add_for_documents(
        Tr::tr("A ratio gives some support to a candidate, yet someone else is named, or nobody, for: %1. Support "
               "for a candidate does not single them out: someone else may fit as well."),
        [](const DocumentFindings& findings) {
            const std::optional<QString>& named = findings.attribution.decision;
            return any_ratio(findings,
                             [&](const Verification& one) { return scale_step(one) > 0 && named != one.author; });
        },
        Tr::tr("The writing gives some support to a candidate, but does not set them apart from everyone else. "
               "Another person may fit it as well."));
    out.add_for_documents(
        Tr::tr("A ratio gives some support to a candidate, although the likeness may come from the subject, or "
               "the text is unlike all the known writing, for: %1. That ratio may be too high."),
        ranking_doubts_ratio,
        Tr::tr("Some of the support may come from the subject or the kind of text, and not from the writer's style."));
}

void note_doubtful_findings(LimitationList& out, const Report& report) {
    out.add_for_documents(Tr::tr("There is a serious concern about the text of: %1. It is stated with the result."),
                          [](const DocumentFindings& findings) { return !findings.attribution.concerns.empty(); });
    out.add_for_documents(
        Tr::tr("With the words about the subject hidden, the evidence weakens or points another way for: %1. Subject "
               "matter, and not style, may be the cause."),
        [](const DocumentFindings& findings) {
            return findings.attribution.reason == Reason::TopicMayBeCause ||
                   any_ratio(findings, [](const Verification& one) { return one.reason == Reason::TopicMayBeCause; });
        },
        Tr::tr("With words about the subject hidden, the evidence weakens or points another way."));
    out.add_for_documents(Tr::tr("A ratio was held down, because a stranger's text could match the candidate as well "
                                 "by chance, for: %1."),
                          [](const DocumentFindings& findings) {
                              return any_ratio(findings,
                                               [](const Verification& one) { return one.log10_lr && one.held_down; });
                          });
    out.add_for_documents(
        Tr::tr("One word, which may be a name, a signature or the subject, carries much of the result for: %1."),
        [](const DocumentFindings& findings) { return dominant_word(findings) != nullptr; },
        Tr::tr("A result rests largely on one word, and so perhaps not on style."));
    out.add_for_documents(
        Tr::tr("These were typed from an image, so their spelling and punctuation may be the "
               "transcriber's: %1."),
        [](const DocumentFindings& findings) { return !findings.record.fields.transcriber.isEmpty(); });
    out.add_for_documents(Tr::tr("The estimate of which words moved the model's score (LIME) is unreliable for: %1. "
                                 "The result itself does not depend on it."),
                          [](const DocumentFindings& findings) {
                              if (!findings.detail || !findings.detail->lime)
                                  return false;
                              const Explanation& lime = *findings.detail->lime;
                              return std::min(lime.fit.value_or(1), lime.stability.value_or(1)) < 0.5 ||
                                     (lime.estimate && lime.estimate->is_poor());
                          });
    if (std::ranges::count_if(report.findings, has_ratio) > 1)
        out.add(Tr::tr("The ratios of different documents must not be multiplied: they rest on the same known writing, "
                       "and are not independent."));
    out.add(Tr::tr("The error rates were measured on known writing. They are likely to be higher for a text of another "
                   "time, topic or kind."));
}

void note_timelines(LimitationList& out, const Report& report) {
    if (!current_timelines(report.history).empty())
        out.add_grave(Tr::tr(
            "The question whether the writer changed was weighed for two people only, and for one change at most. "
            "Messages by anyone else may pass for either person's."));
}

void note_untested(LimitationList& out, const Report& report) {
    if (std::ranges::any_of(report.findings, points_to_someone))
        out.add_grave(Tr::tr(
            "Style cannot tell a writer from a good imitator: a text by someone who imitated a candidate would "
            "look the same as that candidate's own. A writer can also disguise their style. Neither was tested."));
    else
        out.add(
            Tr::tr("A writer can disguise their style or imitate another's. No test in this report covers that, and a "
                   "disguised text can be given to the wrong person."),
            Tr::tr("A writer can disguise their style or imitate another's, and this was not tested."));
    out.add(Tr::tr("Who wrote the known documents was taken from the case as given, and was not tested."));
    if (!report.has_model() && describes_habits(report))
        out.add_grave(
            !present_in_role(report, Role::Reference).empty()
                ? Tr::tr("Nothing in this report measures how often a comparison of habits misleads.")
                : Tr::tr("Nothing in this report measures how common a habit is among other writers, or how often "
                         "such a comparison misleads."));
}

} // namespace ductus

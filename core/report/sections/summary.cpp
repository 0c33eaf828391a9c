// The first page. It gives strength of evidence only: rankings and their probabilities are leads, and stay in an
// appendix.
#include "core/evaluation/wording.h"
#include "core/presentation/figures/timeline_figure.h"
#include "core/presentation/tables/case_tables.h"
#include "core/presentation/wording/strength.h"
#include "core/report/section_order.h"
#include "core/report/sections/composer.h"

#include <algorithm>

namespace ductus {
namespace {

// What fits on one page.
constexpr std::size_t results_in_sentences = 3;
constexpr std::size_t results_in_rows = 12;
constexpr std::size_t candidates_by_name = 6;

std::vector<const Verification*> all_verifications(const Report& report) {
    std::vector<const Verification*> all;
    for (const DocumentFindings& findings : report.findings)
        for (const Verification& verification : findings.verifications)
            all.push_back(&verification);
    return all;
}

QString people_text(QStringList names) {
    // In any other order, the first would seem to be the likeliest.
    names.sort(Qt::CaseInsensitive);
    return std::size_t(names.size()) > candidates_by_name ? Tr::tr("%1 people").arg(count_cell(names.size()).text)
                                                          : and_list(names);
}

QString question_asked(const Report& report) {
    QStringList names;
    for (const RankedCandidate& candidate : report.findings.front().attribution.ranking)
        names.append(candidate.author);
    const QString documents = report.findings.size() == 1
                                  ? Tr::tr("one document")
                                  : Tr::tr("%1 documents").arg(count_cell(std::ssize(report.findings)).text);
    return Tr::tr("The question is who wrote %1. A computer program compared the style with writing known to be by %2. "
                  "A person whose writing was compared is called a candidate.")
        .arg(documents, people_text(names));
}

/// Where no model has ranked anyone.
QString writing_described(const Report& report) {
    const QStringList ids = ids_of(present_in_role(report, Role::Questioned));
    QStringList names;
    for (const AuthorRecord& candidate : candidates_in(report))
        names.append(candidate.name);
    if (ids.isEmpty() || names.isEmpty())
        return {};
    return Tr::tr("The question is who wrote %1. The case holds writing known to be by %2.")
        .arg(name_a_few(ids), people_text(names));
}

QString alternative_weighed(std::span<const Verification* const> given) {
    const Verification& first = *given.front();
    const auto is_alike = [&](const Verification* one) {
        return one->reference_writers == first.reference_writers && one->strangers == first.strangers;
    };
    if (!std::ranges::all_of(given, is_alike))
        return Tr::tr("Each result weighs two explanations: that the candidate wrote the document, or that someone "
                      "else did.");
    if (first.reference_writers == 1)
        return first.rivals.isEmpty()
                   ? Tr::tr("Each result weighs two explanations: that the candidate wrote the document, or that "
                            "someone else did, who writes like the one other person whose writing was collected.")
                   : Tr::tr("Each result weighs two explanations: that this candidate wrote the document, or that "
                            "another candidate did, or someone like the one other person whose writing was used.");
    if (first.reference_writers > 0)
        return (first.rivals.isEmpty()
                    ? Tr::tr(
                          "Each result weighs two explanations: that the candidate wrote the document, or that someone "
                          "else did, who writes like the %1 other people whose writing was collected for comparison.")
                    : Tr::tr("Each result weighs two explanations: that this candidate wrote the document, or that "
                             "another candidate did, or someone like the %1 other people whose writing was used for "
                             "comparison."))
            .arg(count_cell(first.reference_writers).text);
    if (!first.strangers)
        return Tr::tr("Each result weighs two explanations: that this candidate wrote the document, or that another "
                      "candidate did. It says nothing about anyone else.");
    return Tr::tr("Each result weighs two explanations: that this candidate wrote the document, or that another "
                  "candidate did, or someone else who writes this kind of text.");
}

/// One sentence for each kind, so that the page has room however many documents there are.
void compose_concerns(Composer& out, const Report& report) {
    std::map<QString, std::pair<TextConcern, QStringList>> by_kind;
    for (const DocumentFindings& findings : report.findings)
        for (const TextConcern& concern : findings.attribution.concerns)
            by_kind.try_emplace(concern.kind, concern, QStringList()).first->second.second += findings.record.fields.id;
    for (const Timeline* timeline : current_timelines(report.history))
        for (const TimelineMessage& message : timeline->messages)
            for (const TextConcern& concern : message.concerns)
                by_kind.try_emplace(concern.kind, concern, QStringList()).first->second.second += message.document;
    for (auto& [kind, found] : by_kind) {
        auto& [concern, ids] = found;
        ids.removeDuplicates();
        out.paragraph(
            Tr::tr("Serious concern about %1: %2")
                .arg(name_a_few(ids), ids.size() == 1 ? concern.summary : concerns_label({&concern, 1}) + u'.'),
            Composer::Kind::Caution);
    }
}

/// A ratio for a claimed author, or a count of results, would hide it.
void compose_unfitted(Composer& out, const Report& report, bool rows_give_reasons) {
    for (const Reason reason : {Reason::NoneFits, Reason::UnlikeKnown}) {
        QStringList ids;
        for (const DocumentFindings& findings : report.findings)
            if (findings.attribution.reason == reason && has_ranking(findings.attribution) &&
                !(rows_give_reasons && findings.verifications.empty()))
                ids.append(findings.record.fields.id);
        if (!ids.isEmpty())
            out.paragraph(
                (reason == Reason::NoneFits
                     ? Tr::tr("No candidate fits %1 well enough to be singled out. The writer may be someone whose "
                              "writing was not compared.")
                     : Tr::tr("No candidate fits %1: the writing is unlike all that it was compared with."))
                    .arg(name_a_few(ids)),
                Composer::Kind::Caution);
    }
}

QString unweighed_sentence(const DocumentFindings& findings) {
    return Tr::tr("No strength of evidence is given.") + u' ' + conclusion(findings.attribution);
}

void compose_results_in_sentences(Composer& out, const Report& report) {
    DataTable table{{Tr::tr("Document"), Tr::tr("What the writing shows")}};
    for (const DocumentFindings& findings : report.findings) {
        for (const Verification& verification : findings.verifications)
            table.rows.push_back(
                {findings.record.fields.id, verification.log10_lr
                                                ? statement(verification)
                                                : Tr::tr("%1: %2").arg(verification.author, statement(verification))});
        if (findings.verifications.empty())
            table.rows.push_back({findings.record.fields.id, unweighed_sentence(findings)});
    }
    out.table("summary", with_exhibit_references(std::move(table), report.documents));
}

void compose_results_in_rows(Composer& out, const Report& report) {
    DataTable table{{Tr::tr("Document"), Tr::tr("Candidate"), Tr::tr("Strength of the evidence"), Tr::tr("Ratio")}};
    for (const DocumentFindings& findings : report.findings) {
        const QString& id = findings.record.fields.id;
        for (const Verification& one : findings.verifications)
            table.rows.push_back(
                {id, one.author, strength_label(one), one.log10_lr ? ratio_cell(*one.log10_lr) : missing_cell()});
        if (findings.verifications.empty())
            table.rows.push_back({id, missing_cell().text,
                                  strength_label(Verification{.reason = findings.attribution.reason}), missing_cell()});
    }
    out.table("summary", with_exhibit_references(std::move(table), report.documents));
}

void compose_results_counted(Composer& out, const Report& report, qint64 unweighed) {
    const QString scale = report.scale();
    std::map<int, qint64, std::greater<>> by_step;
    qint64 withheld = 0;
    for (const Verification* verification : all_verifications(report))
        ++(verification->log10_lr ? by_step[scale_step(*verification->log10_lr, scale)] : withheld);

    DataTable table{{Tr::tr("Strength of the evidence"), Tr::tr("Results")}};
    for (const auto& [step, count] : by_step) {
        const QString words = step_words(step, scale);
        table.rows.push_back({step > 0   ? Tr::tr("%1 that the candidate wrote the document").arg(words)
                              : step < 0 ? Tr::tr("%1 that someone else wrote it").arg(words)
                                         : words,
                              count_cell(count)});
    }
    if (withheld > 0)
        table.rows.push_back({Tr::tr("none given, because it would not be reliable"), count_cell(withheld)});
    if (unweighed > 0)
        table.rows.push_back(
            {Tr::tr("none given, because no candidate stood out or was put forward"), count_cell(unweighed)});
    out.table("summary", std::move(table));
    out.paragraph(Tr::tr("A document counts once for each candidate who was weighed. The results do not add up to a "
                         "result about anyone. The report lists them one by one."),
                  Composer::Kind::Note);
}

QString rough_share_of(double share, int trials) {
    return Tr::tr("%1 of %2")
        .arg(share == 0 ? Tr::tr("none", "of the trials") : Tr::tr("about %1").arg(share_cell(share).text),
             count_cell(trials).text);
}

/// From the shortest length that a ratio rests on.
QString mistakes_sentence(const Report& report, std::span<const Verification* const> given) {
    const Verification& shortest = *std::ranges::min(given, {}, &Verification::rung_words);
    const auto length = std::ranges::find(report.validation.lengths, shortest.rung_words, &LengthValidation::words);
    const auto rates =
        length == report.validation.lengths.end() ? std::nullopt : misleading_rates(*length, shortest.scale);
    if (!rates)
        return {};
    QStringList sentences{
        Tr::tr("The method can be wrong. In tests on passages of %1 words and up whose writers were known, it pointed "
               "to the wrong person in %2 comparisons, and away from the true writer in %3.")
            .arg(count_cell(length->words).text, rough_share_of(rates->false_support, length->ratios.different_author),
                 rough_share_of(rates->false_doubt, length->ratios.same_author))};
    if (rates->false_support_limit)
        sentences.append(
            Tr::tr("The other writers in those tests numbered %1, so the first rate could be as high as %2.")
                .arg(count_cell(length->ratios.different_writers).text, share_cell(*rates->false_support_limit).text));
    // Those rates are for one candidate who was chosen beforehand. A search among all of them errs in its own way.
    const auto is_named = [](const DocumentFindings& found) { return found.attribution.decision.has_value(); };
    if (length->outsiders_named && length->outsiders_named_limit && std::ranges::any_of(report.findings, is_named))
        sentences.append(
            Tr::tr("Where the writer was not among the candidates, it singled one of them out in %1 tests; as those "
                   "writers numbered %2, the rate could be as high as %3.")
                .arg(rough_share_of(*length->outsiders_named, length->outsider_trials),
                     count_cell(length->outsider_writers).text, share_cell(*length->outsiders_named_limit).text));
    return (sentences << Tr::tr("It may do worse on the documents in question.")).join(u' ');
}

/// Without it, equal ratios for different documents look like a fault.
QString ceiling_sentence(std::span<const Verification* const> given) {
    const auto capped = std::ranges::count_if(given, [](const Verification* one) {
        return one->trials.upper_bound > 0 && one->log10_lr >= one->trials.upper_bound;
    });
    return capped == 0 ? QString()
                       : Tr::tr("The number of people whose writing was compared sets a ceiling on the ratio. %1 of "
                                "the results reached that ceiling.")
                             .arg(count_cell(capped).text);
}

QString inverse_sentence(std::span<const Verification* const> given) {
    return std::ranges::any_of(given, [](const Verification* one) { return one->log10_lr < 0; })
               ? Tr::tr("A ratio such as 1/50 points away from the candidate: the style is 50 times more probable if "
                        "someone else wrote the document.")
               : QString();
}

QString timeline_mistakes_sentence(const Timeline& timeline) {
    if (!timeline.trials || !timeline.log10_lr)
        return {};
    return Tr::tr("The test for a change of writer can be wrong. On known messages, it reported a change in %1 of the "
                  "sequences that had none. The figure is rough, and it may do worse on the messages in question.")
        .arg(share_cell(timeline.trials->false_changes).text);
}

void compose_reading(Composer& out, const Report& report) {
    std::vector<const Verification*> given = all_verifications(report);
    const std::vector<const Timeline*> timelines = current_timelines(report.history);
    const auto has_no_ratio = [](const auto* result) { return !result->log10_lr; };
    const bool some_lack = std::erase_if(given, has_no_ratio) > 0 || std::ranges::any_of(timelines, has_no_ratio) ||
                           !std::ranges::all_of(report.findings, has_ratio);
    QStringList points;
    if (!given.empty() || !std::ranges::all_of(timelines, has_no_ratio)) {
        const std::vector<ScaleStep> steps =
            verbal_scale(given.empty() ? timelines.front()->scale : given.front()->scale);
        QStringList scale;
        for (const ScaleStep& step : std::span(steps).subspan(1))
            scale.append(step.words);
        points = {Tr::tr("The ratio says how many times more probable this style is under one explanation than "
                         "under the other. It is not the chance that anyone wrote the text: that depends on the "
                         "other evidence too."),
                  inverse_sentence(given),
                  Tr::tr("The scale runs: %1. Style alone never proves who wrote a text.").arg(comma_list(scale)),
                  ceiling_sentence(given), given.empty() ? QString() : mistakes_sentence(report, given)};
    }
    for (const Timeline* timeline : timelines)
        points.append(timeline_mistakes_sentence(*timeline));
    if (some_lack)
        points.append(Tr::tr("Where no strength is given, the writing counts neither for nor against anyone."));
    points.removeAll(QString());
    points.removeDuplicates();
    if (points.isEmpty())
        return;
    out.subsection(Tr::tr("How to read this"));
    out.add(block::Bullets{points});
}

void compose_summary_results(Composer& out, const Report& report) {
    std::vector<const Verification*> weighed = all_verifications(report);
    const auto unweighed =
        std::ranges::count_if(report.findings, [](const auto& found) { return found.verifications.empty(); });
    const std::size_t results = weighed.size() + std::size_t(unweighed);
    std::erase_if(weighed, [](const Verification* verification) { return !verification->log10_lr; });

    out.sentences({question_asked(report), weighed.empty() ? QString() : alternative_weighed(weighed)});
    if (results <= results_in_sentences)
        compose_results_in_sentences(out, report);
    else if (results <= results_in_rows)
        compose_results_in_rows(out, report);
    else
        compose_results_counted(out, report, unweighed);
    compose_unfitted(out, report, results <= results_in_sentences);
}

void compose_summary_timeline(Composer& out, const Timeline& timeline) {
    out.paragraph(
        Tr::tr("The question is whether %1 wrote all of %2 messages, or whether %3 took over at some point. A "
               "computer program compared their style with messages known to be by each of the two.")
            .arg(timeline.owner, count_cell(std::ssize(timeline.messages)).text, timeline.other));
    out.paragraph(timeline_conclusion(timeline), timeline.log10_lr ? Composer::Kind::Finding : Composer::Kind::Refusal);
}

} // namespace

void compose_summary(Composer& out, const Report& report) {
    const std::vector<Limitation> limitations = limitations_of(report);
    out.section(Tr::tr("Summary"));
    const std::vector<const Timeline*> timelines = current_timelines(report.history);
    for (const Timeline* timeline : timelines)
        compose_summary_timeline(out, *timeline);
    if (report.findings.empty() && timelines.empty())
        out.paragraph(writing_described(report));
    if (!report.findings.empty())
        compose_summary_results(out, report);
    else if (timelines.empty())
        out.sentences({Tr::tr("This report rests on no statistical model, so it gives no strength of evidence for or "
                              "against any person."),
                       describes_habits(report)
                           ? Tr::tr("It describes and compares the writing. That two texts share a habit does not "
                                    "show that one person wrote them, because many people may share it.")
                           : QString()},
                      Composer::Kind::Refusal);
    compose_concerns(out, report);
    QStringList gravest;
    for (const Limitation& limitation : limitations) {
        if (limitation.is_decisive)
            out.paragraph(limitation.brief, Composer::Kind::Caution);
        else if (!limitation.brief.isEmpty())
            gravest.append(limitation.brief);
    }
    if (!current_links(report.history).empty())
        out.paragraph(Tr::tr("Whether some of the documents share one writer is weighed under “Documents compared with "
                             "each other”."));
    if (!report.contrasts.empty() && !is_left_out(report.form, "contrasts"))
        out.paragraph(
            Tr::tr("The sections headed “Contrast” set the questioned writing beside several writers, habit by "
                   "habit. They count, and claim no strength of evidence."));
    if (!report.comparisons.empty() && !is_left_out(report.form, "descriptions"))
        out.paragraph(
            Tr::tr("The sections headed “Description” count the habits that two sets of texts share, and those "
                   "that they do not."));

    compose_reading(out, report);
    out.subsection(Tr::tr("The main limitations"));
    out.add(block::Bullets{gravest});
    out.paragraph(
        Tr::tr(
            "The section “Limitations” gives all %1. This page was written by the program; the examiner's own view is "
            "under “The examiner's opinion”.")
            .arg(limitations.size()),
        Composer::Kind::Note);
}

} // namespace ductus

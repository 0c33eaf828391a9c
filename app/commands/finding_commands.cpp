#include "app/figure_output.h"
#include "core/base/parallel.h"
#include "core/evaluation/wording.h"
#include "core/ingest/corpora/pan_answers.h"
#include "core/json/results_json.h"
#include "core/presentation/figures/timeline_figure.h"
#include "core/presentation/wording/finding_text.h"
#include "core/workflow/case/contents.h"
#include "core/workflow/edit/selection.h"
#include "core/workflow/findings/conclusions.h"
#include "core/workflow/findings/timelines.h"

#include <QSet>

namespace ductus {
namespace {

constexpr std::size_t shown_candidates = 10;

/// Gives each result as the members that `write` adds, or as the lines that `say` adds, with the assumption on which
/// its document was joined.
template <class Result>
void say_results(Invocation& call, const std::vector<Result>& results, void (*write)(JsonWriter&, const Result&),
                 void (*say)(Output&, const Result&)) {
    const QMap<QString, QString> assumptions = recorded_assumptions(call.workspace());
    const bool as_json = call.wants_json();
    std::vector<Output> parts(results.size());
    parallel_for(results.size(), {}, [&](std::size_t i) {
        Output& out = parts[i];
        const QString assumption = assumptions.value(results[i].document);
        if (as_json)
            return out.json.object([&] {
                out.json.members(results[i]);
                write(out.json, results[i]);
                out.json.member("remarks", remarks(results[i]));
                out.json.member("assumption", unless_empty(assumption));
            });
        say(out, results[i]);
        if (!assumption.isEmpty())
            out.line("  " + Tr::tr("This text was joined from several, on the assumption: %1").arg(assumption));
        for (const QString& remark : remarks(results[i]))
            out.line("  " + remark);
        out.line();
    });
    call.out.json.key("results").array([&] {
        for (const Output& part : parts) {
            call.out.json.write_raw(part.json.json());
            call.out.text += part.text;
        }
    });
}

void write_conclusion(JsonWriter& json, const Attribution& attribution) {
    json.member("conclusion", conclusion(attribution));
}

void say_concerns(Output& out, std::span<const TextConcern> concerns) {
    for (const TextConcern& concern : concerns)
        out.line("  " + concern_sentence(concern));
}

void say_attribution(Output& out, const Attribution& attribution) {
    out.line(Tr::tr("%1: %2").arg(attribution.document, conclusion(attribution)));
    say_concerns(out, attribution.concerns);
    const std::span<const RankedCandidate> ranking = attribution.ranking;
    if (ranking.size() < 2)
        return;
    DataTable table = ranking_table(attribution, shown_candidates);
    if (ranking.size() > shown_candidates)
        table.rows.push_back({Tr::tr("and %1 more").arg(ranking.size() - shown_candidates)});
    out.table(std::move(table), "  ");
    out.line("  " + ranking_caveat(attribution));
}

void write_statement(JsonWriter& json, const Verification& verification) {
    json.member("first_proposition", first_proposition(verification));
    json.member("alternative_proposition", alternative_proposition(verification));
    json.member("statement", statement(verification));
}

void say_verification(Output& out, const Verification& verification) {
    out.line(Tr::tr("%1: %2").arg(verification.document, statement(verification)));
    say_concerns(out, verification.concerns);
    out.table({.rows = {{Tr::tr("First proposition"), first_proposition(verification)},
                        {Tr::tr("Alternative"), alternative_proposition(verification)}}},
              "  ");
}

PanAttributionAnswer pan_answer(const Attribution& attribution) {
    return {attribution.document, attribution.decision.value_or(QString())};
}

/// PAN's problems are balanced, so the prior odds are even. A withheld ratio gives 0.5, which means no answer.
PanVerificationAnswer pan_answer(const Verification& verification) {
    return {verification.document, 1 / (1 + std::pow(10.0, -verification.log10_lr.value_or(0)))};
}

template <class Result, class Answer>
void write_answers_if_asked(Invocation& call, const std::vector<Result>& results,
                            QStringList (*write)(const QString&, std::span<const Answer>)) {
    if (!call.has("pan-answers"))
        return;
    std::vector<Answer> answers;
    answers.reserve(results.size());
    for (const Result& result : results)
        answers.push_back(pan_answer(result));
    const QStringList files = write(call.required("pan-answers"), answers);
    call.out.json.member("answer_files", files);
    for (const QString& file : files)
        call.out.line(Tr::tr("Wrote %1").arg(file));
}

void run_attribute(Invocation& call) {
    const std::vector<Attribution> attributions = attribute_documents(
        call.workspace(), call.value("model"), call.values("doc"), call.has("closed"), call.progress);
    say_results(call, attributions, write_conclusion, say_attribution);
    write_answers_if_asked(call, attributions, write_pan_attributions);
}

std::vector<Skipped> unclaimed_documents(const Workspace& workspace, std::span<const Verification> verifications) {
    QSet<QString> verified;
    for (const Verification& verification : verifications)
        verified.insert(verification.document);
    std::vector<Skipped> unclaimed;
    for (const QString& id : select_documents(workspace, {.role = Role::Questioned}))
        if (!verified.contains(id))
            unclaimed.push_back({id, Tr::tr("It has no claimed author.")});
    return unclaimed;
}

void run_verify(Invocation& call) {
    const std::vector<Verification> verifications = verify_documents(
        call.workspace(), call.value("model"), call.values("doc"), call.value("author"), call.progress);
    say_results(call, verifications, write_statement, say_verification);
    write_answers_if_asked(call, verifications, write_pan_verifications);
    if (!call.has("doc"))
        call.out.report_skipped(unclaimed_documents(call.workspace(), verifications));
}

void run_series(Invocation& call) {
    Output& out = call.out;
    const std::vector<SeriesLink> links = link_documents(call.workspace(), call.values("doc"), call.progress);
    out.json.objects("results", links, [&](const SeriesLink& link) {
        out.json.members(link);
        out.json.member("statement", statement(link));
        out.line(Tr::tr("%1 and %2: %3").arg(link.first, link.second, statement(link)));
    });
    out.line(Tr::tr("These ratios are not independent, and must not be multiplied."));
}

void run_timeline(Invocation& call) {
    check_figure_output(call);
    const Timeline timeline = trace_timeline(
        call.workspace(), {call.required("author"), call.required("against"), call.values("doc")}, call.progress);
    Output& out = call.out;
    out.json.members(timeline);
    out.json.member("statement", timeline_conclusion(timeline));
    out.json.member("remarks", timeline_remarks(timeline));
    output_figure(call, timeline_figure(timeline, Medium::Terminal));
    out.line();
    out.line(timeline_conclusion(timeline));
    for (const QString& remark : timeline_remarks(timeline))
        out.line("  " + remark);
}

} // namespace

Commands finding_commands() {
    const Option documents{"doc", "ID...", Tr::tr("A document to examine; by default every questioned one.")};
    const Option pan_answers{"pan-answers", "FOLDER", Tr::tr("Also write PAN's answer files there.")};
    return {
        {"attribute",
         "CASE",
         Tr::tr("Rank the candidates, and name one where validation supports it."),
         {model_option(), documents, closed_option(), pan_answers},
         run_attribute},
        {"verify",
         "CASE",
         Tr::tr("Give the likelihood ratio for one candidate."),
         {model_option(),
          documents,
          {"author", "NAME", Tr::tr("The candidate; by default each document's claimed author.")},
          pan_answers},
         run_verify},
        {"series", "CASE", Tr::tr("Compare questioned documents with one another."), {documents}, run_series},
        {"timeline", "CASE", Tr::tr("Weigh whether an account changed hands, and when."),
         with_figure_options({{"author", "NAME", Tr::tr("The account's owner.")},
                              {"against", "NAME", Tr::tr("The person who may have taken it over.")},
                              documents}),
         run_timeline, true},
    };
}

} // namespace ductus

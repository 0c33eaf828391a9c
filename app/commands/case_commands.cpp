#include "app/usage_check.h"
#include "core/json/results_json.h"
#include "core/workflow/case/checking.h"
#include "core/workflow/case/contents.h"
#include "core/workflow/case/overview.h"
#include "core/workflow/case/verbal_scale.h"
#include "core/workflow/import/importing.h"
#include "core/workflow/report/reproduction/reproduction.h"

namespace ductus {

DUCTUS_JSON_MEMBERS(CheckResult::EarlierHead, entry, time, later_actions, changed_since)
DUCTUS_JSON_MEMBERS(CheckResult, mismatches, log_head, earlier_head)
DUCTUS_JSON_MEMBERS(Reproduction::Count, total, reproduced)
DUCTUS_JSON_MEMBERS(Reproduction::Remark, subject, detail)
DUCTUS_JSON_MEMBERS(Reproduction::Head, entry, time, report_sha256)
DUCTUS_JSON_MEMBERS(Reproduction, tolerance, largest_deviation, environment, documents, models, findings,
                    identical_models, models_from_elsewhere, differences, not_reproduced, close_to_a_bar, head,
                    encoder_tolerance, other_arithmetics)

namespace {

void say_created(Invocation& call, const Workspace& workspace) {
    call.out.json.member("case", workspace.path());
    call.out.line(Tr::tr("Created %1").arg(workspace.path()));
}

Option question_option() {
    return {"question", "NAME",
            Tr::tr("One of %1; if empty, as the material suggests.").arg(question_keys().join(", "))};
}

std::optional<Question> stated_question(const Invocation& call) {
    if (call.value("question").isEmpty())
        return std::nullopt;
    return Question(call.choice("question", question_keys()));
}

void say_question(Invocation& call) {
    const CaseOverview overview = case_overview(call.workspace());
    call.out.json.member("question", question_keys().at(int(overview.question())));
    call.out.json.member("question_inferred", !overview.chosen_question);
    call.out.line((overview.chosen_question ? Tr::tr("Question: %1") : Tr::tr("Question, as the material suggests: %1"))
                      .arg(question_text(overview.question())));
}

void run_new(Invocation& call) {
    const std::optional<Question> question = stated_question(call);
    const auto workspace = Workspace::create(call.operands()[0]);
    if (question)
        choose_question(*workspace, question);
    say_created(call, *workspace);
}

void run_sample(Invocation& call) {
    const auto workspace = create_sample_case(call.operands()[0], call.progress);
    say_created(call, *workspace);
    call.out.line(case_details(*workspace).notes);
}

void run_details(Invocation& call) {
    const std::optional<Question> question = stated_question(call);
    if (call.has("scale"))
        set_case_scale(call.workspace(), checked_as_usage([&] { return checked_scale(call.value("scale")); }));
    if (call.has("question"))
        choose_question(call.workspace(), question);
    CaseDetails details = case_details(call.workspace());
    bool any_stated = false;
    for (const auto& [option, field] : {std::pair{"title", &details.title},
                                        {"reference", &details.reference},
                                        {"examiner", &details.examiner},
                                        {"notes", &details.notes}}) {
        *field = call.stated(option).value_or(*field);
        any_stated = any_stated || call.has(option);
    }
    if (any_stated)
        set_case_details(call.workspace(), details);
    call.out.json.members(details);
    call.out.table({.rows = {{Tr::tr("Title"), details.title},
                             {Tr::tr("Reference"), details.reference},
                             {Tr::tr("Examiner"), details.examiner},
                             {Tr::tr("Created"), details.created},
                             {Tr::tr("Notes"), details.notes}}});
    say_question(call);
    if (const QString scale = case_scale(call.workspace()); !scale.isEmpty()) {
        call.out.json.member("scale", scale);
        call.out.line(Tr::tr("Verbal scale: %1.").arg(scale));
    }
}

QString stated_head(const Invocation& call) {
    return call.has("head") ? checked_as_usage([&] { return parse_head(call.value("head")); }) : QString();
}

void run_check(Invocation& call) {
    const QString head = stated_head(call);
    const CheckResult result = check_case(call.workspace(), call.progress, head);
    Output& out = call.out;
    out.found_fault = !result.mismatches.isEmpty();
    out.json.member("intact", !out.found_fault);
    out.json.members(result);
    for (const QString& line : result.mismatches + check_summary(result))
        out.line(line);
}

double stated_tolerance(const Invocation& call) {
    bool is_number = true;
    const double tolerance = call.has("tolerance") ? call.value("tolerance").toDouble(&is_number) : default_tolerance;
    if (!is_number || !(tolerance >= 0 && tolerance <= largest_tolerance))
        throw UsageError(Tr::tr("--tolerance takes a number from 0 to %1, not \"%2\".")
                             .arg(QString::number(largest_tolerance), call.value("tolerance")));
    return tolerance;
}

void run_reproduce(Invocation& call) {
    const double tolerance = stated_tolerance(call);
    const QString head = stated_head(call);
    const Reproduction result = reproduce_case(call.workspace(), tolerance, call.progress, head);
    Output& out = call.out;
    out.found_fault = !result.differences.empty();
    out.json.member("reproduced", !out.found_fault && result.not_reproduced.empty());
    out.json.members(result);
    for (const Reproduction::Remark& difference : result.differences)
        out.line(Tr::tr("%1: %2").arg(difference.subject, difference.detail));
    for (const Reproduction::Remark& omission : result.not_reproduced)
        out.skipped.push_back({omission.subject, omission.detail});
    for (const QString& line : reproduction_summary(result))
        out.line(line);
}

} // namespace

Commands case_commands() {
    return {
        {"new", "CASE", Tr::tr("Create a case. Never overwrites."), {question_option()}, run_new, false, true},
        {"sample", "CASE", Tr::tr("Create the fictional sample case."), {}, run_sample, false, true},
        {"details",
         "CASE",
         Tr::tr("Show or change the case's details."),
         {{"title", "TEXT", Tr::tr("The case's title.")},
          {"reference", "TEXT", Tr::tr("Its file number.")},
          {"examiner", "NAME", Tr::tr("Who examines it.")},
          {"notes", "TEXT", Tr::tr("Notes for the report.")},
          question_option(),
          {"scale", "NAME", Tr::tr("Word all ratios as standard or cautious; if empty, as each model was trained.")}},
         run_details},
        {"check",
         "CASE",
         Tr::tr("Recompute every hash and the audit chain. Status 1 on a mismatch."),
         {{"head", "HASH", Tr::tr("The log must hold the entry with this hash, such as a report states.")}},
         run_check},
        {"reproduce",
         "CASE",
         Tr::tr("Rebuild the documents and models, and recompute the findings. Status 1 on a difference."),
         {{"tolerance", "NUMBER", Tr::tr("How far a figure may deviate; by default %1.").arg(default_tolerance)},
          {"head", "HASH",
           Tr::tr("Take the case as it stood at the log entry with this hash, such as a report states.")}},
         run_reproduce},
    };
}

} // namespace ductus

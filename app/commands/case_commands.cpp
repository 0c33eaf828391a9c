#include "app/invocation.h"
#include "core/workflow/contents.h"
#include "core/workflow/importing.h"
#include "core/workflow/json_forms.h"

namespace ductus {
namespace {

void say_created(Invocation& call, const Workspace& workspace) {
    call.out.json.member("case", workspace.path());
    call.out.line(Tr::tr("Created %1").arg(workspace.path()));
}

void run_new(Invocation& call) {
    say_created(call, *Workspace::create(call.operands()[0]));
}

void run_sample(Invocation& call) {
    const auto workspace = create_sample_case(call.operands()[0], call.progress);
    say_created(call, *workspace);
    call.out.line(case_details(*workspace).notes);
}

void run_details(Invocation& call) {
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
    call.out.table({{Tr::tr("Title"), details.title},
                    {Tr::tr("Reference"), details.reference},
                    {Tr::tr("Examiner"), details.examiner},
                    {Tr::tr("Created"), details.created},
                    {Tr::tr("Notes"), details.notes}});
}

void run_check(Invocation& call) {
    const CheckResult result = check_case(call.workspace(), call.progress);
    Output& out = call.out;
    out.found_fault = !result.mismatches.isEmpty();
    out.json.member("intact", !out.found_fault);
    out.json.member("mismatches", result.mismatches);
    out.json.member("log_head", result.log_head);
    for (const QString& mismatch : result.mismatches)
        out.line(mismatch);
    out.line(out.found_fault ? Tr::tr("The case is NOT intact.") : Tr::tr("The case is intact."));
    out.line(Tr::tr("Hash of the last log entry: %1").arg(result.log_head));
}

} // namespace

Commands case_commands() {
    return {
        {"new", "CASE", Tr::tr("Create a case. Never overwrites."), {}, run_new, false, true},
        {"sample", "CASE", Tr::tr("Create the fictional sample case."), {}, run_sample, false, true},
        {"details",
         "CASE",
         Tr::tr("Show or change the case's details."),
         {{"title", "TEXT", Tr::tr("The case's title.")},
          {"reference", "TEXT", Tr::tr("Its file number.")},
          {"examiner", "NAME", Tr::tr("Who examines it.")},
          {"notes", "TEXT", Tr::tr("Notes for the report.")}},
         run_details},
        {"check", "CASE", Tr::tr("Recompute every hash and the audit chain. Status 1 on a mismatch."), {}, run_check},
    };
}

} // namespace ductus

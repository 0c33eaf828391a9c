#include "app/commands/kept_for_report.h"
#include "app/commands/search_options.h"
#include "app/figure_output.h"
#include "core/presentation/tables/concordance_tables.h"
#include "core/workflow/explore/habits.h"

namespace ductus {
namespace {

HabitPin asked_pin(const Invocation& call) {
    return pin_of_search(asked_habit(call, "habit"), call.value("doc"));
}

void run_habit(Invocation& call) {
    const HabitPin asked = asked_pin(call);
    const bool wants_lines = call.has("lines");
    const auto lines = int(call.integer("lines", 1, 1'000'000, 0));
    wants_lines ? check_table_output(call) : check_figure_output(call);
    const PinnedHabit habit = examine_habit(call.workspace(), asked, call.progress, {.lines = lines});
    call.out.json.member("label", habit.label);
    wants_lines ? output_table(call, lines_table(habit.found.lines_with_struck()))
                : output_figure(call, habit_rate_figure(habit));
    call.out.json.member("struck", habit.found.struck_lines.size());
    if (const QString caveats = habit_caveats(habit); !caveats.isEmpty())
        call.out.line(caveats);
}

void run_pins(Invocation& call) {
    output_table(call, pin_table(list_pins(call.workspace())));
}

void run_pin(Invocation& call) {
    HabitPin pin = asked_pin(call);
    if (call.has("remove") && call.has("note"))
        throw UsageError(Tr::tr("Give --note or --remove, not both."));
    take_stated_words(call, "note", pin, &HabitPin::note, list_pins(call.workspace()));
    call.has("remove") ? unpin_habit(call.workspace(), pin) : pin_habit(call.workspace(), pin);
    const DataTable pins = pin_table(list_pins(call.workspace()));
    call.out.table(pins);
    write_table(call.out.json, pins);
}

} // namespace

Commands habit_commands() {
    const Option document{"doc", "ID", Tr::tr("The document; by default all the questioned ones.")};
    const Option habit{"habit", "TEXT...",
                       Tr::tr("A word, mark or phrase, a regular expression between slashes, or a name such as \"space "
                              "before a comma\".")};
    return {
        {"habit", "CASE", Tr::tr("Count a habit in a document, each candidate's texts and the reference texts."),
         with_figure_options(
             with_search_options({document, habit, {"lines", "N", Tr::tr("Give about N concordance lines instead.")}})),
         run_habit, true},
        {"pin", "CASE", Tr::tr("Pin a habit for the report."),
         with_search_options({document,
                              habit,
                              {"note", "TEXT", Tr::tr("What the report says about it. It replaces any earlier note.")},
                              {"remove", {}, Tr::tr("Take the pin away.")}}),
         run_pin},
        {"pins", "CASE", Tr::tr("List the pinned habits."), with_table_options({}), run_pins}};
}

} // namespace ductus

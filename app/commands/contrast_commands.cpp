#include "app/commands/kept_for_report.h"
#include "app/commands/search_options.h"
#include "app/figure_output.h"
#include "core/presentation/tables/cells.h"
#include "core/presentation/tables/concordance_tables.h"
#include "core/presentation/wording/contrast_text.h"
#include "core/workflow/explore/contrasts.h"
#include "core/workflow/explore/explore_json.h"
#include "core/workflow/explore/habits.h"

namespace ductus {
namespace {

/// The rows as figures, for programs.
void write_contrast_counts(JsonWriter& json, const Contrast& contrast, std::size_t rows) {
    const QStringList agreements{"untested", "agrees", "differs"};
    json.key("habits").array([&] {
        for (const ContrastRow& row : std::span(contrast.rows).first(rows)) {
            std::vector<std::vector<qint64>> hits;
            QStringList agreement;
            for (const ContrastRow::Use& use : row.uses) {
                hits.push_back(use.hits);
                agreement << agreements[int(use.agreement)];
            }
            json.object([&] {
                json.member("label", row.label);
                json.member("search", row.search);
                json.member("hits", hits);
                json.member("agreement", QStringList(agreement.sliced(1)));
                json.member("separation", row.separation);
                json.member("telling", row.is_telling());
                json.member("rarity", row.rarity);
            });
        }
    });
}

void say_contrast(Invocation& call, const ContrastRequest& request, const Contrast& contrast, std::size_t top) {
    CaptionedTable rows = contrast_table(contrast);
    const std::size_t shown = std::min(top, contrast.rows.size());
    rows.table.rows.resize(shown);
    rows.table.headers.prepend(Tr::tr("No."));
    for (std::size_t row = 0; row < shown; ++row)
        rows.table.rows[row].insert(rows.table.rows[row].begin(), digits_cell(qint64(row) + 1));
    const QStringList sentences =
        QStringList{contrast_summary(contrast), contrast_warning(contrast)} + contrast_cautions(contrast);
    call.out.json.member("title", contrast_title(request));
    call.out.json.member("sentences", sentences);
    write_contrast_counts(call.out.json, contrast, shown);
    call.out.line(contrast_title(request));
    call.out.lines(sentences.join(u'\n') + u'\n');
    output_table(call, rows.table);
    call.out.line(rows.caption);
    if (shown < contrast.rows.size())
        call.out.line(Tr::tr("Shown are %L1 of %L2 rows; --top gives more.").arg(shown).arg(contrast.rows.size()));
}

const ContrastRow& asked_contrast_row(const Invocation& call, const QString& option, const Contrast& contrast) {
    const qint64 number = call.integer(option, 1, std::numeric_limits<int>::max());
    if (number > std::ssize(contrast.rows))
        throw Error(Tr::tr("The contrast has no row number %1.").arg(number));
    return contrast.rows[number - 1];
}

void run_contrast(Invocation& call) {
    ContrastRequest request{asked_set(call, "questioned", whole_role(Role::Questioned)), asked_set(call, "known"),
                            call.value("from"), call.value("to")};
    require_save_for_remark(call);
    if (call.has("note") && !call.has("pin"))
        throw UsageError(Tr::tr("A note belongs to a pin, so it needs --pin."));
    constexpr qint64 every_row = std::numeric_limits<int>::max();
    const auto top = std::size_t(call.integer("top", 1, every_row, call.has("output") ? every_row : 30));
    check_table_output(call);
    const Contrast contrast = contrast_documents(call.workspace(), request, call.progress.part(0, 0.7));
    if (call.has("lines")) {
        const Concordance found = search_contrast(
            call.workspace(), request, asked_contrast_row(call, "lines", contrast).search, call.progress.silent());
        output_table(call, lines_table(found.lines));
        call.out.line(concordance_summary(found));
    } else {
        say_contrast(call, request, contrast, top);
    }
    if (call.has("pin")) {
        HabitPin pin = pin_of_row(asked_contrast_row(call, "pin", contrast), request);
        take_stated_words(call, "note", pin, &HabitPin::note, list_pins(call.workspace()));
        pin_habit(call.workspace(), pin);
        call.out.line();
        call.out.line(Tr::tr("Pinned: %1.").arg(pin.title(pin.name())));
    }
    if (call.has("save")) {
        take_stated_words(call, "remark", request, &ContrastRequest::remark, list_contrasts(call.workspace()));
        save_contrast(call.workspace(), request, call.progress.part(0.7, 1));
        call.out.line();
        call.out.line(Tr::tr("This contrast will be in the report."));
    }
}

void run_contrasts(Invocation& call) {
    run_kept<ContrastRequest>(call, {"contrasts", Tr::tr("Contrast"), Tr::tr("The report has no contrast number %1."),
                                     list_contrasts, remove_contrast, contrast_title});
}

} // namespace

Commands contrast_commands() {
    return {
        {"contrast", "CASE", Tr::tr("Set the questioned writing beside several people, habit by habit."),
         with_table_options({set_option("questioned", Tr::tr("By default every questioned text.")),
                             {"from", "DATE", Tr::tr("Only the questioned texts from this date or time on.")},
                             {"to", "DATE", Tr::tr("Only the questioned texts up to this date or time.")},
                             {"known", "SET...", Tr::tr("The people's texts; by default those of every candidate.")},
                             {"top", "N", Tr::tr("How many rows; by default 30, and all in a file.")},
                             {"lines", "ROW", Tr::tr("Give the concordance of this row instead.")},
                             {"pin", "ROW", Tr::tr("Pin this row for the report.")},
                             {"note", "TEXT", Tr::tr("What the report says about the pinned row.")},
                             {"save", {}, Tr::tr("Put this contrast into the report.")},
                             {"remark", "TEXT", Tr::tr("Your own words, to be printed with it.")}}),
         run_contrast},
        {"contrasts",
         "CASE",
         Tr::tr("List the contrasts that go into the report."),
         {{"remove", "NUMBER", Tr::tr("Take this one out.")}},
         run_contrasts}};
}

} // namespace ductus

#include "app/commands/shared_output.h"
#include "core/report/cells.h"
#include "core/report/validation_tables.h"
#include "core/workflow/analysis.h"
#include "core/workflow/contents.h"
#include "core/workflow/json_forms.h"

namespace ductus {
namespace {

CaptionedTable mistaken_writers(const Validation& validation) {
    DataTable table{{Tr::tr("Author"), Tr::tr("Ranked first"), Tr::tr("Texts")}};
    for (const Validation::Confusion& cell : validation.confusion)
        if (cell.author != cell.ranked_first)
            table.rows.push_back({validation.candidates[cell.author].author,
                                  validation.candidates[cell.ranked_first].author, count_cell(cell.count)});
    return {Tr::tr("Confusions"), Tr::tr("Held-out texts for which another candidate ranked first."), table};
}

CaptionedTable stated_against_observed(const Validation& validation) {
    DataTable table{{Tr::tr("Stated probability"), Tr::tr("Right"), Tr::tr("Texts")}};
    if (validates_ranking(validation))
        for (const ReliabilityBin& bin : validation.reliability)
            table.rows.push_back({probability_cell(bin.stated), share_cell(bin.observed), count_cell(bin.count)});
    return {Tr::tr("Reliability"), Tr::tr("How often the candidate who ranked first was the author."), table};
}

void say_captioned(Output& out, const CaptionedTable& captioned) {
    if (captioned.table.rows.empty())
        return;
    Rows rows{captioned.table.headers};
    for (const std::vector<DataCell>& cells : captioned.table.rows) {
        QStringList& row = rows.emplace_back();
        for (const DataCell& cell : cells)
            row << cell.text;
    }
    out.lines(u'\n' + captioned.title);
    out.table(std::move(rows));
    out.line(captioned.caption);
}

void run_validate(Invocation& call) {
    const QString label = call.value("model");
    const Validation validation = model_validation(call.workspace(), label);
    Output& out = call.out;
    for (const ModelRecord& model : list_models(call.workspace())) {
        if (label.isEmpty() ? !model.primary : model.label != label)
            continue;
        out.json.member("model", model.label);
        out.json.member("stale", model.stale);
        out.line((model.stale ? Tr::tr("The model \"%1\" is stale. These figures are for the documents as they were.")
                              : Tr::tr("Validation of the model \"%1\"."))
                     .arg(model.label));
    }
    say_headline_figures(out, validation);
    out.json.member("validation", validation);
    for (const auto table_of : {naming_table, ratio_table, candidate_table, mistaken_writers, stated_against_observed})
        say_captioned(out, table_of(validation));
    if (!validation.not_covered.isEmpty())
        out.lines(u'\n' + Tr::tr("Not covered:"));
    for (const QString& sentence : validation.not_covered)
        out.line("  " + sentence);
}

} // namespace

void say_headline_figures(Output& out, const Validation& validation) {
    const auto if_measured = [&](double figure) {
        return validates_ranking(validation) ? std::optional(figure) : std::nullopt;
    };
    out.json.member("accuracy", if_measured(validation.accuracy.value));
    out.json.member("macro_f1", if_measured(validation.macro_f1.value));
    out.json.member("calibration_error", if_measured(validation.calibration_error));
    out.line(validation_scope(validation));
    Rows rows;
    for (const HeadlineFigure& figure : headline_figures(validation))
        rows.push_back({figure.label, figure.value, figure.meaning});
    out.table(std::move(rows));
}

Commands validation_commands() {
    return {{"validate",
             "CASE",
             Tr::tr("Show how well a model does on this case's known texts."),
             {model_option()},
             run_validate}};
}

} // namespace ductus

#include "app/commands/shared_output.h"
#include "core/workflow/analysis.h"
#include "core/workflow/contents.h"
#include "core/workflow/json_forms.h"

namespace ductus {
namespace {

QString with_interval(const Estimate& estimate) {
    return Tr::tr("%1 (%2 to %3)").arg(percent(estimate.value), percent(estimate.low), percent(estimate.high));
}

Rows naming_rows(const Validation& validation) {
    Rows rows{{Tr::tr("Words"), Tr::tr("Trials"), Tr::tr("Accuracy"), Tr::tr("Named"), Tr::tr("Names wrong"),
               Tr::tr("Outsiders named"), Tr::tr("Outsider trials"), Tr::tr("Gives names")}};
    for (const LengthValidation& length : validation.lengths)
        rows.push_back({QString::number(length.words), QString::number(length.trials), with_interval(length.accuracy),
                        percent(length.named), percent(length.wrongly_named), percent(length.outsiders_named),
                        QString::number(length.outsider_trials), yes_or_no(length.gives_names)});
    return rows;
}

Rows ratio_rows(const Validation& validation) {
    Rows rows{{Tr::tr("Words"), Tr::tr("Same author"), Tr::tr("Different"), "Cllr", Tr::tr("Upper limit"),
               Tr::tr("Minimum"), "EER", Tr::tr("log10 LR bounds"), Tr::tr("Gives ratios")}};
    for (const LengthValidation& length : validation.lengths) {
        const TrialSummary& ratios = length.ratios;
        rows.push_back({QString::number(length.words), QString::number(ratios.same_author),
                        QString::number(ratios.different_author), decimal(ratios.cllr), decimal(ratios.cllr_limit),
                        decimal(length.cllr_min), percent(length.equal_error_rate),
                        Tr::tr("%1 to %2").arg(decimal(ratios.lower_bound, 2), decimal(ratios.upper_bound, 2)),
                        yes_or_no(length.gives_ratios)});
    }
    return rows;
}

Rows candidate_rows(const Validation& validation) {
    std::vector<QStringList> mistaken_for(validation.candidates.size());
    for (const Validation::Confusion& cell : validation.confusion)
        if (cell.author != cell.ranked_first)
            mistaken_for[cell.author] << Tr::tr("%1 (%2)").arg(validation.candidates[cell.ranked_first].author,
                                                               QString::number(cell.count));
    Rows rows{{Tr::tr("Candidate"), Tr::tr("Texts"), Tr::tr("Ranked first"), Tr::tr("Rightly named"),
               Tr::tr("Wrongly named"), Tr::tr("Mistaken for")}};
    for (std::size_t i = 0; const CandidateValidation& candidate : validation.candidates)
        rows.push_back({candidate.author, QString::number(candidate.texts), QString::number(candidate.ranked_first),
                        QString::number(candidate.rightly_named), QString::number(candidate.wrongly_named),
                        mistaken_for[i++].join(", ")});
    return rows;
}

Rows reliability_rows(const Validation& validation) {
    Rows rows{{Tr::tr("Stated probability"), Tr::tr("Right"), Tr::tr("Texts")}};
    for (const ReliabilityBin& bin : validation.reliability)
        rows.push_back({percent(bin.stated), percent(bin.observed), QString::number(bin.count)});
    return rows;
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
                              : Tr::tr("The model \"%1\", on texts that were held out from it."))
                     .arg(model.label));
    }
    say_headline_figures(out, validation);
    out.json.member("validation", validation);
    for (const auto rows_of : {naming_rows, ratio_rows, candidate_rows, reliability_rows})
        if (const Rows rows = rows_of(validation); rows.size() > 1) {
            out.line();
            out.table(rows);
        }
    if (!validation.not_covered.isEmpty())
        out.lines(u'\n' + Tr::tr("Not covered:"));
    for (const QString& sentence : validation.not_covered)
        out.line("  " + sentence);
}

} // namespace

void say_headline_figures(Output& out, const Validation& validation) {
    const auto if_measured = [&](double figure) {
        return validation.trials > 0 ? std::optional(figure) : std::nullopt;
    };
    out.json.member("accuracy", if_measured(validation.accuracy.value));
    out.json.member("macro_f1", if_measured(validation.macro_f1.value));
    out.json.member("calibration_error", if_measured(validation.calibration_error));
    if (validation.trials == 0)
        return out.line(Tr::tr("The accuracy of its ranking could not be measured on this case."));
    out.table({{Tr::tr("Held-out texts"), QString::number(validation.trials)},
               {Tr::tr("Folds"), QString::number(validation.folds)},
               {Tr::tr("Accuracy (95% interval)"), with_interval(validation.accuracy)},
               {Tr::tr("Macro-F1 (95% interval)"), with_interval(validation.macro_f1)},
               {Tr::tr("Calibration error"), decimal(validation.calibration_error)}});
}

Commands validation_commands() {
    return {{"validate",
             "CASE",
             Tr::tr("Show how well a model does on this case's known texts."),
             {model_option()},
             run_validate}};
}

} // namespace ductus

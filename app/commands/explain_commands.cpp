#include "app/code_points.h"
#include "app/invocation.h"
#include "core/workflow/analysis.h"
#include "core/workflow/contents.h"
#include "core/workflow/json_forms.h"

namespace ductus {
namespace {

constexpr std::size_t shown_units = 20;

QString signed_weight(double weight) {
    return (weight < 0 ? "" : "+") + decimal(weight, 4);
}

void say_explanation(Output& out, const Explanation& explanation) {
    out.line(
        Tr::tr("The model's score of %1 for %2 is %3, from a base of %4. A positive weight pushes toward %2.")
            .arg(explanation.document, explanation.author, decimal(explanation.output), decimal(explanation.base)));
    out.line();
    Rows units{{Tr::tr("Weight"), Tr::tr("Times"), Tr::tr("Family"), Tr::tr("Unit")}};
    for (const ExplainedUnit& unit :
         std::span(explanation.units).first(std::min(explanation.units.size(), shown_units)))
        units.push_back(
            {signed_weight(unit.weight), QString::number(unit.spans.size()), family_label(unit.family), unit.label});
    out.table(units);
    out.line();
    Rows families{{Tr::tr("Weight"), Tr::tr("Family")}};
    for (const FamilyWeight& family : family_weights(explanation))
        families.push_back({signed_weight(family.weight), family_label(family.family)});
    out.table(families);
    out.line();
    out.line(reliability(explanation));
    out.line(Tr::tr("An explanation describes the model, not the writer, and names nobody as the author."));
}

void run_explain(Invocation& call) {
    const ExplainOptions defaults;
    const ExplainRequest request{call.value("model"),
                                 call.required("doc"),
                                 Explainer(call.choice("with", json_keys(Explainer()))),
                                 call.value("author"),
                                 {UnitKind(call.choice("units", json_keys(UnitKind()), int(defaults.units))),
                                  int(call.integer("samples", 10, 100'000, defaults.samples)), call.seed()}};
    Explanation explanation = explain_document(call.workspace(), request, call.progress);
    if (!call.wants_json())
        return say_explanation(call.out, explanation);
    const CodePoints code_points(read_document(call.workspace(), request.document).text);
    for (ExplainedUnit& unit : explanation.units)
        for (Span& span : unit.spans)
            span = code_points.from_units(span);
    call.out.json.members(explanation);
    call.out.json.member("reliability", reliability(explanation));
}

} // namespace

Commands explain_commands() {
    return {{"explain",
             "CASE",
             Tr::tr("Show what in a document gave a candidate their score."),
             {{"doc", "ID", Tr::tr("The document.")},
              {"with", "lime|shap", Tr::tr("The explainer.")},
              model_option(),
              {"author", "NAME", Tr::tr("The candidate; by default the leading one.")},
              {"units", "KIND", Tr::tr("What is hidden together: word (the default), occurrence or sentence.")},
              {"samples", "N", Tr::tr("How many copies are scored; by default %1.").arg(ExplainOptions().samples)},
              seed_option()},
             run_explain}};
}

} // namespace ductus

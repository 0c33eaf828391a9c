#include "app/code_points.h"
#include "app/figure_output.h"
#include "core/explain/text_units.h"
#include "core/json/results_json.h"
#include "core/presentation/figures/finding_figures.h"
#include "core/report/compose.h"
#include "core/workflow/case/contents.h"
#include "core/workflow/findings/explanations.h"

namespace ductus {

DUCTUS_JSON_MEMBERS(Trust::Step, hidden, lime, shap, random, random_error)
DUCTUS_JSON_MEMBERS(Trust, document, author, against, lime_fit, lime_stability, shap_stability, agreement, correlation,
                    deletion, lime_estimate)

namespace {

constexpr std::size_t shown_units = 20;

QString signed_weight(double weight) {
    return (weight < 0 ? "" : "+") + decimal(weight, 4);
}

void say_explanation(Output& out, const Explanation& explanation) {
    const QString output = decimal(explanation.output);
    const QString base = decimal(explanation.base);
    out.line(
        explanation.against.isEmpty()
            ? Tr::tr("The model's score of %1 for %2 is %3, from a base of %4. A positive weight pushes toward %2.")
                  .arg(explanation.document, explanation.author, output, base)
            : Tr::tr("On %1, the lead of %2 over %3 is %4, from a base of %5. A positive weight pushes toward %2.")
                  .arg(explanation.document, explanation.author, explanation.against, output, base));
    out.line();
    const bool has_values = !explanation.units.empty() && explanation.units.front().value;
    DataTable units{
        {Tr::tr("Weight"), has_values ? Tr::tr("Value") : Tr::tr("Times"), Tr::tr("Family"), Tr::tr("Unit")}};
    for (const ExplainedUnit& unit :
         std::span(explanation.units).first(std::min(explanation.units.size(), shown_units)))
        units.rows.push_back({signed_weight(unit.weight),
                              unit.value ? decimal(*unit.value) : QString::number(unit.spans.size()),
                              family_label(unit.family), unit.label});
    out.table(units);
    out.line();
    DataTable families{{Tr::tr("Weight"), Tr::tr("Family")}};
    for (const FamilyWeight& family : family_weights(explanation))
        families.rows.push_back({signed_weight(family.weight), family_label(family.family)});
    out.table(families);
    out.line();
    out.line(reliability(explanation));
    out.line(Tr::tr("An explanation describes the model, not the writer, and names nobody as the author."));
}

Explainer asked_explainer(const Invocation& call, std::optional<int> fallback = {}) {
    return Explainer(call.choice("with", json_keys(Explainer()), fallback));
}

ExplainRequest asked_request(const Invocation& call, const QString& document, Explainer explainer) {
    const ExplainOptions defaults;
    return {call.value("model"),
            document,
            explainer,
            call.value("author"),
            {UnitKind(call.choice("units", json_keys(UnitKind()), int(defaults.units))),
             int(call.integer("samples", least_samples, most_samples, defaults.samples)), call.seed()},
            call.value("against")};
}

/// Unless told otherwise, SHAP weighs named features where the model has them, because those values are exact.
ExplainRequest with_exact_units(Invocation& call, ExplainRequest request) {
    if (request.explainer == Explainer::Shap && !call.has("units") &&
        explainer_offer(call.workspace(), request.model, call.progress.silent()).named_features)
        request.options.units = UnitKind::Feature;
    return request;
}

void run_explain(Invocation& call) {
    const ExplainRequest request =
        with_exact_units(call, asked_request(call, call.required("doc"), asked_explainer(call)));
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

void write_highlighted_text(Invocation& call) {
    const ExplainRequest request =
        asked_request(call, call.required("doc"), asked_explainer(call, int(Explainer::Shap)));
    if (call.has("known") || call.has("families") || request.options.units == UnitKind::Feature)
        throw UsageError(Tr::tr("Only the words or sentences of one document can be highlighted."));
    check_picture_output(call);
    const Explanation explanation = explain_document(call.workspace(), request, call.progress.part(0, 0.8));
    output_picture(call, compose_highlighted_text(read_document(call.workspace(), request.document), explanation),
                   call.progress.part(0.8, 1));
}

void run_explain_plot(Invocation& call) {
    const QStringList plots{"bars", "waterfall", "force", "summary", "text"};
    const int plot = call.choice("plot", plots, 0);
    if (plots[plot] == u"text")
        return write_highlighted_text(call);
    const PushGrouping grouping = call.has("families") ? PushGrouping::Family : PushGrouping::Unit;
    const bool of_candidate = call.has("known");
    if (of_candidate == call.has("doc") || (of_candidate && !call.has("author")))
        throw UsageError(Tr::tr("Give either --doc, or --known with --author."));
    ExplainRequest request = asked_request(call, of_candidate ? QString() : call.required("doc"),
                                           asked_explainer(call, int(Explainer::Shap)));
    if (request.explainer == Explainer::Lime && (of_candidate || plot != int(PushPlot::Bars)))
        throw UsageError(Tr::tr("LIME has only the bars and the text of one document. Use --with shap."));
    check_figure_output(call);
    if (grouping == PushGrouping::Unit)
        request = with_exact_units(call, request);

    const bool summarises = plots[plot] == u"summary";
    const Progress first = call.progress.part(0, summarises ? 0.6 : 1);
    const Explanation explanation = of_candidate ? explain_candidate(call.workspace(), request, first)
                                                 : explain_document(call.workspace(), request, first);
    if (!summarises)
        return output_figure(call, push_figure(explanation, PushPlot(plot), grouping));
    const ShapSummary summary =
        summarise_explanation(call.workspace(), request.model, explanation, call.progress.part(0.6, 1));
    output_figure(call, summary_figure(summary, explanation, grouping));
}

void run_trust(Invocation& call) {
    ExplainRequest request = asked_request(call, call.required("doc"), asked_explainer(call, 0));
    if (request.options.units == UnitKind::Feature)
        throw UsageError(Tr::tr("Named features cannot be hidden in a text. Choose other units."));
    check_figure_output(call);
    const bool both = !call.has("with");
    std::optional<Explanation> lime;
    std::optional<Explanation> shap;
    if (request.explainer == Explainer::Lime)
        lime = explain_document(call.workspace(), request, call.progress.part(0, both ? 0.49 : 0.98));
    if (both || request.explainer == Explainer::Shap) {
        request.explainer = Explainer::Shap;
        shap = explain_document(call.workspace(), request, call.progress.part(both ? 0.49 : 0, 0.98));
    }
    const Trust trust = trust_in_explanations(call.workspace(), request, lime, shap, call.progress.part(0.98, 1));
    call.out.json.members(trust);
    call.out.json.member("warnings", trust_warnings(trust));
    output_figure(call, trust_figure(trust));
}

std::vector<Option> explainer_options(const QString& with_help, const std::vector<Option>& own = {}) {
    std::vector<Option> options{
        {"doc", "ID", Tr::tr("The document.")},
        {"with", "lime|shap", with_help},
        model_option(),
        {"author", "NAME", Tr::tr("The candidate; by default the leading one.")},
        {"against", "NAME", Tr::tr("Explain the candidate's lead over this one.")},
        {"units", "KIND",
         Tr::tr("What gets one weight: word, occurrence, sentence, or feature for a model's named ones.")},
        {"samples", "N", Tr::tr("How many copies are scored; by default %1.").arg(ExplainOptions().samples)},
        seed_option()};
    options.insert(options.end(), own.begin(), own.end());
    return options;
}

} // namespace

Commands explain_commands() {
    return {{"explain", "CASE", Tr::tr("Show what in a document gave a candidate their score."),
             explainer_options(Tr::tr("The explainer.")), run_explain},
            {"explain-plot", "CASE", Tr::tr("Plot an explanation of a document, or of a candidate as a whole."),
             with_figure_options(explainer_options(
                 Tr::tr("The explainer; by default SHAP."),
                 {{"plot", "KIND",
                   Tr::tr("One of bars (the default), waterfall, force, summary, and text for the highlighted text.")},
                  {"families", {}, Tr::tr("Add the pushes up by family of habit.")},
                  {"known", {}, Tr::tr("In place of a document, take the mean of the candidate's known texts.")}})),
             run_explain_plot, true},
            {"trust", "CASE", Tr::tr("Measure how far a document's explanations can be trusted."),
             with_figure_options(explainer_options(Tr::tr("Only this explainer; by default both."))), run_trust, true}};
}

} // namespace ductus

#include "core/workflow/findings/explanations.h"

#include "core/casefile/json_columns.h"
#include "core/explain/across_texts.h"
#include "core/workflow/findings/finding_inputs.h"
#include "core/workflow/findings/inquiry.h"
#include "core/workflow/findings/subjects.h"
#include "core/workflow/findings/whole_rates.h"

namespace ductus {
namespace {

/// The leader among all but the request's rival.
QString leading_candidate(const Workspace& workspace, const ExplainRequest& request, const Progress& progress) {
    const ExplainedMaterial material = read_material(workspace, request.model, request.document, {}, progress);
    const Attribution attribution = material.model.attribute({&material.document, 1}, true, progress).front();
    for (const RankedCandidate& candidate : attribution.ranking)
        if (candidate.author != request.against)
            return candidate.author;
    return material.model.candidates().front();
}

QJsonObject recorded_request(const ExplainRequest& request) {
    return {{"author", request.author},
            {"with", json_keys(request.explainer)[int(request.explainer)]},
            {"units", json_keys(request.options.units)[int(request.options.units)]},
            {"samples", request.options.samples},
            {"seed", QString::number(request.options.seed)}};
}

void require_spans_within(const Explanation& explanation, qsizetype length) {
    for (const ExplainedUnit& unit : explanation.units)
        for (const Span span : unit.spans)
            require_readable_result(0 <= span.start && span.start <= span.end && span.end <= length);
}

/// It is logged, but not stored.
Explanation explain_lead(Workspace& workspace, const ExplainRequest& request, const Progress& progress) {
    const ExplainedMaterial material = read_material(workspace, request.model, request.document, {}, progress);
    Explanation lead = compute_explanation(material.model, material.slow, material.document, request,
                                           progress.part(0, 1, Tr::tr("Explaining")));
    QJsonObject details = recorded_request(request);
    details["model"] = material.label;
    details["document"] = request.document;
    details["against"] = request.against;
    details["lead"] = lead.output;
    details["environment"] = scoring_environment(read_case(workspace, require_model, material.label));
    log_action(workspace, LogAction::ExplainLead, details);
    return lead;
}

Explanation explain_score(Workspace& workspace, const ExplainRequest& request, const Progress& progress) {
    Inquiry inquiry(workspace, LogAction::Explain);
    qsizetype length = 0;
    bool slow = false;
    {
        Transaction transaction = begin_reading(workspace);
        const StoredModel chosen = require_current_model(transaction, request.model);
        StoredDocument document = load_present_document(transaction, request.document);
        length = document.text.size();
        slow = scores_slowly(chosen);
        inquiry.ask(transaction, FindingKind::Explanation, chosen, std::move(document), recorded_request(request),
                    progress);
    }
    const auto explain = [&](const CaseModel& model, std::span<const Document> documents, const Progress& part) {
        return std::vector{compute_explanation(model, slow, documents.front(), request, part)};
    };
    Explanation explanation = inquiry.answers<Explanation>(progress, Tr::tr("Explaining"), explain).front();
    require_spans_within(explanation, length);
    return explanation;
}

} // namespace

Explanation explain_document(Workspace& workspace, const ExplainRequest& request, const Progress& progress) {
    if (request.document.isEmpty())
        throw Error(Tr::tr("No document is selected."));
    ExplainRequest settled = request;
    if (settled.author.isEmpty())
        settled.author = leading_candidate(workspace, request, progress.part(0, 0));
    return (request.against.isEmpty() ? explain_score : explain_lead)(workspace, settled, progress);
}

std::optional<Explanation> stored_explanation(const Workspace& workspace, const ExplainRequest& request) {
    if (!request.against.isEmpty())
        return std::nullopt;
    Transaction transaction = begin_reading(workspace);
    StoredDocument document = require_present_documents(transaction, {request.document}).front();
    const StoredFinding finding =
        finding_on(FindingKind::Explanation, require_current_model(transaction, request.model), document,
                   compact_object(recorded_request(request)));
    const std::optional<QByteArray> stored = find_result(transaction, finding.inputs_sha256);
    if (!stored)
        return std::nullopt;
    load_text(transaction, document);
    auto explanation = from_json<Explanation>(*stored);
    require_spans_within(explanation, document.text.size());
    return explanation;
}

ExplainerOffer explainer_offer(const Workspace& workspace, const QString& model, const Progress& progress) {
    const ExplainedMaterial material = read_material(workspace, model, {}, {}, progress);
    return {material.slow, material.model.scorer().named_contributions({}, 0).has_value()};
}

Explanation explain_candidate(const Workspace& workspace, const ExplainRequest& request, const Progress& progress) {
    const ExplainedMaterial material = read_material(
        workspace, request.model, {}, [&](const QString& author) { return author == request.author; }, progress);
    Explanation explanation = explain_candidate_with_shap(material.subject(request.author, request.against),
                                                          request.options, material.known, progress.part(0, 0.9));
    count_candidate_habits(explanation, material.known, progress.part(0.9, 1));
    return explanation;
}

ShapSummary summarise_explanation(const Workspace& workspace, const QString& model, const Explanation& shap,
                                  const Progress& progress) {
    const ExplainedMaterial material = read_material(
        workspace, model, shap.document, [](const QString&) { return true; }, progress);
    ShapSummary summary =
        summarise_shap(material.subject(shap.author, shap.against), shap, material.known, progress.part(0, 0.8));
    const SummaryOfDocument counted{&summary, &shap, shap.document.isEmpty() ? nullptr : &material.document};
    count_summarised_habits({&counted, 1}, material.known, progress.part(0.8, 1));
    return summary;
}

Trust trust_in_explanations(const Workspace& workspace, const ExplainRequest& request,
                            const std::optional<Explanation>& lime, const std::optional<Explanation>& shap,
                            const Progress& progress) {
    const ExplainedMaterial material = read_material(workspace, request.model, request.document, {}, progress);
    const Explanation& either = lime ? *lime : shap.value();
    return measure_trust(material.subject(either.author, either.against), request.options, lime, shap, progress);
}

} // namespace ductus

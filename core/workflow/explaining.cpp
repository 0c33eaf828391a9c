#include "core/workflow/explaining.h"

#include "core/workflow/subjects.h"

namespace ductus {
namespace {

/// What one question needs from the case, read in one transaction.
struct ExplainedMaterial {
    CaseModel model;
    bool slow = false;
    /// Empty if none was named.
    Document document;
    std::vector<Document> known;

    Subject subject(const QString& author, const QString& against) const {
        return subject_of(model, slow, document, author, against);
    }
};

/// Of the known documents, only those by the authors whom `wanted` accepts are read.
ExplainedMaterial read_material(const Workspace& workspace, const QString& model, const QString& document,
                                const std::function<bool(const QString&)>& wanted, const Progress& progress) {
    Transaction transaction = begin_reading(workspace);
    const StoredModel stored = require_current_model(transaction, model);
    ExplainedMaterial material{load_model(workspace, transaction, stored, progress), scores_slowly(stored)};
    if (!document.isEmpty())
        material.document =
            load_documents(transaction, require_present_documents(transaction, {document}), progress).front();
    if (wanted) {
        std::vector<StoredDocument> known = stored_documents(transaction, DocumentSet::Training);
        std::erase_if(known, [&](const Document& other) { return other.role != Role::Known || !wanted(other.author); });
        material.known = load_documents(transaction, std::move(known), progress);
    }
    return material;
}

} // namespace

ExplainerOffer explainer_offer(const Workspace& workspace, const QString& model, const Progress& progress) {
    const ExplainedMaterial material = read_material(workspace, model, {}, {}, progress);
    return {material.slow, material.model.scorer().named_contributions({}, 0).has_value()};
}

Explanation explain_candidate(const Workspace& workspace, const ExplainRequest& request, const Progress& progress) {
    const ExplainedMaterial material = read_material(
        workspace, request.model, {}, [&](const QString& author) { return author == request.author; }, progress);
    return explain_candidate_with_shap(material.subject(request.author, request.against), request.options,
                                       material.known, progress);
}

ShapSummary summarise_explanation(const Workspace& workspace, const QString& model, const Explanation& shap,
                                  const Progress& progress) {
    const ExplainedMaterial material = read_material(
        workspace, model, shap.document, [](const QString&) { return true; }, progress);
    return summarise_shap(material.subject(shap.author, shap.against), shap, material.known, progress);
}

Trust trust_in_explanations(const Workspace& workspace, const ExplainRequest& request,
                            const std::optional<Explanation>& lime, const std::optional<Explanation>& shap,
                            const Progress& progress) {
    const ExplainedMaterial material = read_material(workspace, request.model, request.document, {}, progress);
    const Explanation& either = lime ? *lime : shap.value();
    return measure_trust(material.subject(either.author, either.against), request.options, lime, shap, progress);
}

} // namespace ductus

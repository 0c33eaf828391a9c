#include "core/workflow/findings/finding_inputs.h"

#include "core/base/sha256.h"
#include "core/json/json.h"

namespace ductus {
namespace {

QString finding_inputs_sha256(const StoredFinding& finding, const QStringList& hashes) {
    Sha256 hash;
    hash.add_field(finding_kind_keys()[int(finding.kind)].toUtf8()).add_field(finding.model.toUtf8());
    hash.add_field(finding.request);
    for (const QString& input : hashes)
        hash.add_field(input.toUtf8());
    // An explanation describes the model, whatever the rules conclude from it.
    if (finding.kind != FindingKind::Explanation)
        hash.add_field(QByteArray::number(rules_version));
    return hash.finish();
}

class PresentInputs {
public:
    explicit PresentInputs(Transaction& transaction)
        : transaction_(transaction), models_(stored_models(transaction)), training_(training_sha256(transaction)) {}

    /// Empty if something that the finding rests on is gone or stale.
    QString sha256_for(const StoredFinding& finding) const {
        if (is_pooled(finding.kind)) {
            std::vector<StoredDocument> documents;
            for (const QString& id : pooled_documents(finding))
                documents.push_back(document(id));
            return pooled_finding_on(finding.kind, documents, finding.request, training_).inputs_sha256;
        }
        const auto model = std::ranges::find(models_, finding.model, &StoredModel::label);
        if (model == models_.end() || model->stale)
            return {};
        return finding_on(finding.kind, *model, document(finding.document), finding.request).inputs_sha256;
    }

private:
    StoredDocument document(const QString& id) const {
        return find_document(transaction_, id).value_or(StoredDocument());
    }

    Transaction& transaction_;
    std::vector<StoredModel> models_;
    QString training_;
};

} // namespace

StoredFinding finding_on(FindingKind kind, const StoredModel& model, const StoredDocument& document,
                         const QByteArray& request) {
    StoredFinding finding{{.kind = kind, .model = model.label, .document = document.id}, request};
    finding.inputs_sha256 =
        finding_inputs_sha256(finding, {model.inputs_sha256, model.weights_sha256, document.sha256});
    return finding;
}

StoredFinding pooled_finding_on(FindingKind kind, std::span<const StoredDocument> documents, const QByteArray& request,
                                const QString& training_sha256) {
    QStringList hashes{training_sha256};
    for (const StoredDocument& document : documents)
        hashes << document.sha256;
    StoredFinding finding{{.kind = kind, .document = ids_of(documents).join(", ")}, request};
    finding.inputs_sha256 = finding_inputs_sha256(finding, hashes);
    return finding;
}

QStringList pooled_documents(const StoredFinding& finding) {
    const QJsonValue request = parse_stored_json(finding.request);
    QStringList ids;
    read_json(request.isArray() ? request : request["documents"], ids);
    return ids;
}

std::vector<StoredFinding> assessed_findings(Transaction& transaction) {
    const PresentInputs present(transaction);
    std::vector<StoredFinding> findings = stored_findings(transaction);
    for (StoredFinding& finding : findings)
        finding.stale = present.sha256_for(finding) != finding.inputs_sha256;
    return findings;
}

std::vector<StoredDocument> documents_in_question(Transaction& transaction, const QStringList& ids) {
    std::vector<StoredDocument> documents = ids.isEmpty() ? stored_documents(transaction, DocumentSet::Questioned)
                                                          : require_present_documents(transaction, ids);
    if (documents.empty())
        throw Error(Tr::tr("The case \"%1\" has no questioned documents.").arg(transaction.database().path()));
    for (const Document& document : documents)
        if (is_undisputed(document.role))
            throw Error(
                Tr::tr("Models learn from the document \"%1\", so a conclusion on it would mean nothing. To test "
                       "on it, make it questioned and train again.")
                    .arg(document.id));
    return documents;
}

} // namespace ductus

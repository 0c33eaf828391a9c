#include "core/workflow/findings/inquiry.h"

#include "core/casefile/json_columns.h"

namespace ductus {

void keep_findings(Workspace& workspace, LogAction action, std::span<const StoredFinding> findings,
                   std::span<const QByteArray> results, const QString& environment, const Progress& progress) {
    Transaction transaction = begin_writing(workspace);
    QJsonArray documents;
    QJsonArray requests;
    for (std::size_t i = 0; i < findings.size(); ++i) {
        progress.report(double(i) / double(findings.size()));
        if (!find_result(transaction, findings[i].inputs_sha256))
            store_finding(transaction, findings[i], results[i]);
        documents.append(findings[i].document);
        if (i == 0 || findings[i].request != findings[i - 1].request)
            requests.append(parse_stored_json(findings[i].request));
    }
    transaction.commit(action, {{"model", findings.front().model},
                                {"documents", documents},
                                {"requests", requests},
                                {"environment", environment}});
}

void conclude_pooled(Workspace& workspace, LogAction action, const StoredFinding& finding, const Progress& progress,
                     const std::function<QByteArray(const Progress&)>& conclude) {
    logging_failure(workspace, action, {{"documents", QJsonArray::fromStringList(pooled_documents(finding))}}, [&] {
        const QByteArray result = conclude(progress.part(0, 0.98));
        keep_findings(workspace, action, {&finding, 1}, {&result, 1}, run_environment(), progress.part(0.98, 1));
    });
}

void Inquiry::ask(Transaction& transaction, FindingKind kind, const StoredModel& model, StoredDocument document,
                  const QJsonObject& request, const Progress& progress) {
    progress.check();
    StoredFinding finding = finding_on(kind, model, document, compact_object(request));
    if (stored_.emplace_back(find_result(transaction, finding.inputs_sha256)))
        return;
    load_text(transaction, document);
    open_documents_.push_back(std::move(static_cast<Document&>(document)));
    open_findings_.push_back(std::move(finding));
    if (model.origin && !terms_ && kind != FindingKind::Explanation)
        terms_.emplace(transaction, model, *model.origin);
    if (!model_) {
        model_ = load_model(workspace_, transaction, model, progress);
        environment_ = scoring_environment(model);
    }
}

void Inquiry::screen(Transaction& transaction, const Progress& progress) {
    // A loaded model did not learn from this case's known texts, so they say nothing about its findings.
    if (terms_)
        open_concerns_.resize(open_documents_.size());
    else if (!open_documents_.empty())
        open_concerns_ = concerns_about(transaction, open_documents_, progress.silent());
}

} // namespace ductus

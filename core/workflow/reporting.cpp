#include "core/workflow/reporting.h"

#include "core/methods/registry.h"
#include "core/workflow/analysis.h"
#include "core/workflow/contents.h"
#include "core/workflow/store.h"

#include <QDateTime>
#include <QJsonArray>

namespace ductus {
namespace {

/// The model that `label` stands for. Attributing with it has already shown that it exists.
ModelRecord reported_model(const std::vector<ModelRecord>& models, const QString& label) {
    const auto found = std::ranges::find_if(
        models, [&](const ModelRecord& model) { return label.isEmpty() ? model.primary : model.label == label; });
    if (found == models.end() || found->stale)
        throw Error(
            Tr::tr("The model no longer matches the case's known texts. Train it again, then make the report."));
    return *found;
}

void add_verifications(Workspace& workspace, const QString& model, std::vector<DocumentFindings>& findings,
                       const Progress& progress) {
    const QHash<QString, QStringList> verified = verified_authors(list_findings(workspace), model);
    std::map<QString, std::vector<DocumentFindings*>> by_author;
    for (DocumentFindings& found : findings)
        for (const QString& author :
             authors_to_weigh(found.record, found.attribution, verified.value(found.record.fields.id)))
            by_author[author].push_back(&found);

    double done = 0;
    const double share = 1.0 / double(std::max<std::size_t>(by_author.size(), 1));
    for (const auto& [author, documents] : by_author) {
        QStringList ids;
        for (const DocumentFindings* found : documents)
            ids.append(found->record.fields.id);
        std::vector<Verification> weighed =
            verify_documents(workspace, model, ids, author, progress.part(done, done + share));
        for (std::size_t i = 0; i < documents.size(); ++i)
            documents[i]->verifications.push_back(std::move(weighed.at(i)));
        done += share;
    }
}

DocumentFindings::Detail gather_detail(Workspace& workspace, const QString& model, const DocumentFindings& findings,
                                       const Progress& progress) {
    DocumentFindings::Detail detail{read_document(workspace, findings.record.fields.id)};
    ExplainRequest request{model, detail.document.id, Explainer::Lime,
                           author_to_explain(findings.record, findings.attribution)};
    try {
        detail.lime = explain_document(workspace, request, progress.part(0, 0.5));
        request.explainer = Explainer::Shap;
        detail.shap = explain_document(workspace, request, progress.part(0.5, 0.7));
        detail.summary = summarise_document(workspace, request, progress.part(0.7, 1));
    } catch (const Error& error) {
        // A text with nothing to explain must not hold back the others; its section says why it has no plots.
        detail.unexplained = error.message();
    }
    return detail;
}

bool is_same_record(const DocumentRecord& first, const DocumentRecord& second) {
    return std::tie(first.fields, first.words, first.exclusions, first.withdrawn) ==
           std::tie(second.fields, second.words, second.exclusions, second.withdrawn);
}

} // namespace

std::vector<DocumentFindings> gather_findings(Workspace& workspace, const ReportRequest& request,
                                              const Progress& progress) {
    std::vector<Attribution> attributions =
        attribute_documents(workspace, request.model, request.documents, request.closed, progress.part(0, 0.6));
    QHash<QString, DocumentRecord> records;
    for (const DocumentRecord& record : list_documents(workspace))
        records.insert(record.fields.id, record);
    std::vector<DocumentFindings> findings;
    findings.reserve(attributions.size());
    for (Attribution& attribution : attributions)
        findings.push_back({records.value(attribution.document), std::move(attribution)});
    add_verifications(workspace, reported_model(list_models(workspace), request.model).label, findings,
                      progress.part(0.6, 1));
    return findings;
}

Report gather_report(Workspace& workspace, const ReportRequest& request, const Progress& progress) {
    Report report{.details = case_details(workspace),
                  .case_file = workspace.path(),
                  .exhibits = list_exhibits(workspace),
                  .documents = list_documents(workspace, true),
                  .authors = list_authors(workspace),
                  .models = list_models(workspace)};
    report.findings = gather_findings(workspace, request, progress.part(0, 0.3, Tr::tr("Drawing conclusions")));
    report.model = reported_model(report.models, request.model);
    report.method = find_method(report.model.method).info();
    report.validation = model_validation(workspace, report.model.label);
    report.concerns = screen_case(workspace, progress.part(0.3, 0.4, Tr::tr("Screening")));

    const Progress explaining = progress.part(0.4, 1, Tr::tr("Explaining"));
    std::size_t detailed = report.findings.size();
    if (request.documents.isEmpty())
        detailed = std::min<std::size_t>(detailed, default_detailed_documents);
    for (std::size_t i = 0; i < detailed; ++i)
        report.findings[i].detail =
            gather_detail(workspace, report.model.label, report.findings[i],
                          explaining.part(double(i) / double(detailed), double(i + 1) / double(detailed)));

    if (!std::ranges::equal(report.documents, list_documents(workspace, true), is_same_record))
        throw Error(Tr::tr("The case's documents changed while the report was being made. Make it again."));
    report.log_head = list_log(workspace).back();
    report.made = QDateTime::currentDateTimeUtc().toString(Qt::ISODate);
    return report;
}

void log_report(Workspace& workspace, const Report& report, const QString& path, const QString& sha256) {
    QJsonArray documents;
    for (const DocumentFindings& findings : report.findings)
        documents.append(findings.record.fields.id);
    log_action(workspace, "report",
               {{"path", path},
                {"sha256", sha256},
                {"model", report.model.label},
                {"documents", documents},
                {"log_head", report.log_head.sha256}});
}

} // namespace ductus

#pragma once

#include "core/base/records.h"
#include "core/evaluation/validation.h"
#include "core/explain/explanation.h"
#include "core/ingest/screening/screening.h"
#include "core/methods/method.h"

namespace ductus {

/// What a model found for one questioned document.
struct DocumentFindings {
    DocumentRecord record;
    Attribution attribution;
    std::vector<Verification> verifications;

    /// What a document's own section adds to its line in the summary.
    struct Detail {
        Document document;
        std::optional<Explanation> lime;
        std::optional<Explanation> shap;
        std::optional<ShapSummary> summary;
        /// Why an explanation is missing.
        QString unexplained;
    };
    std::optional<Detail> detail;
};

/// The facts that a report states. `compose_report` puts them into words.
struct Report {
    CaseDetails details;
    QString case_file;
    QString made;
    std::vector<ExhibitRecord> exhibits;
    /// All of the case's documents, the withdrawn too.
    std::vector<DocumentRecord> documents;
    std::vector<AuthorRecord> authors;
    std::vector<Concern> concerns;
    /// All of the case's models, and the one that made the findings.
    std::vector<ModelRecord> models;
    ModelRecord model;
    MethodInfo method;
    Validation validation;
    std::vector<DocumentFindings> findings;
    /// The audit log's last entry when the findings had been made.
    LogEntry log_head;
};

/// With one candidate there is nobody to rank them against, and only a likelihood ratio says anything.
bool has_ranking(const Attribution& attribution);
bool is_ranked(const Attribution& attribution, const QString& author);

/// Whom the examiner has asked `model` to verify, by document, in findings that are still current.
QHash<QString, QStringList> verified_authors(std::span<const FindingRecord> findings, const QString& model);

/// The candidates whose likelihood ratio goes with a finding: the claimed, the named or the only one, then the
/// `verified`, so that a ratio which was once asked for cannot be left out.
QStringList authors_to_weigh(const DocumentRecord& record, const Attribution& attribution, const QStringList& verified);

/// The named candidate, else the claimed one, else the one ranked first.
QString author_to_explain(const DocumentRecord& record, const Attribution& attribution);

} // namespace ductus

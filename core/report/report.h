#pragma once

#include "core/base/records.h"
#include "core/evaluation/experiment.h"
#include "core/evaluation/series.h"
#include "core/evaluation/validation.h"
#include "core/explain/explanation.h"
#include "core/ingest/screening/screening.h"
#include "core/methods/method.h"
#include "core/report/exploring/comparison_section.h"
#include "core/report/pinned_habit.h"
#include "core/report/report_form.h"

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
        /// The strongest words, here and in the known writing of the candidate and of their nearest rival.
        std::vector<ConcordanceLine> concordance;
    };
    std::optional<Detail> detail;
};

/// A finding that the case holds, with its result unless it is an explanation.
struct PastFinding {
    FindingRecord record;
    /// Its ranking holds the leader and the runner-up only.
    std::optional<Attribution> attribution;
    std::optional<Verification> verification;
    std::vector<SeriesLink> links;
};

/// The passages that one reason keeps out of the analysis of one role's documents.
struct ExclusionCount {
    Role role = Role::Known;
    QString reason;
    qint64 passages = 0;
    qint64 characters = 0;
};

/// The facts that a report states. `compose_report` puts them into words.
struct Report {
    CaseDetails details;
    ReportForm form;
    QString case_file;
    QString made;
    /// The build, the processor and the thread count that made the report.
    QString environment;
    bool read_only = false;
    bool pseudonymised = false;
    std::vector<ExhibitRecord> exhibits;
    /// All of the case's documents, the withdrawn too.
    std::vector<DocumentRecord> documents;
    std::vector<ExclusionCount> exclusions;
    std::vector<AuthorRecord> authors;
    std::vector<Concern> concerns;
    /// All of the case's models, and the one that made the findings. With none there are no findings.
    std::vector<ModelRecord> models;
    ModelRecord model;
    MethodInfo method;
    Validation validation;
    /// How a loaded model did on this case's known texts, if it was tested.
    std::optional<Validation> local_test;
    std::vector<Experiment> experiments;
    std::vector<DocumentFindings> findings;
    /// The pins that the examiner chose, and how many others there are.
    std::vector<PinnedHabit> habits;
    int omitted_habits = 0;
    std::vector<ComparisonSection> comparisons;
    /// Every finding that the case holds, whether it is reported or not.
    std::vector<PastFinding> history;
    /// As it was when the findings had been made.
    std::vector<LogEntry> log;

    bool has_model() const { return !models.empty(); }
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

/// Whether the documents or the models changed after the opinion was last edited.
bool opinion_is_outdated(const ReportForm& form, std::span<const LogEntry> log);

} // namespace ductus

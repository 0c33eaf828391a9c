#pragma once

#include "core/base/records.h"
#include "core/evaluation/conclusion_settings.h"
#include "core/evaluation/experiment.h"
#include "core/evaluation/validation.h"
#include "core/explore/coded_spans.h"
#include "core/ingest/screening/screening.h"
#include "core/methods/method.h"
#include "core/presentation/findings.h"
#include "core/presentation/tables/comparison_section.h"
#include "core/presentation/tables/contrast_tables.h"
#include "core/presentation/tables/pinned_habit.h"
#include "core/report/report_form.h"

namespace ductus {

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
    /// All of the case's models, and the one that made the findings. If none did, there are no findings.
    std::vector<ModelRecord> models;
    ModelRecord model;
    MethodInfo method;
    Validation validation;
    /// How a loaded model did on this case's known texts, if it was tested.
    std::optional<Validation> local_test;
    std::vector<Experiment> experiments;
    std::vector<DocumentFindings> findings;
    /// The id and the first words of each message in a timeline, and of each part of a joined document.
    std::vector<Document> openings;
    /// The pins that the examiner chose, and how many others there are.
    std::vector<PinnedHabit> habits;
    int omitted_habits = 0;
    Coding coding;
    std::vector<ComparisonSection> comparisons;
    std::vector<KeptContrast> contrasts;
    /// Every finding that the case holds, whether it is reported or not.
    std::vector<PastFinding> history;
    /// As it was when the findings had been made.
    std::vector<LogEntry> log;
    /// The letterhead's, as a PNG file, or none.
    QByteArray logo;

    QString scale() const { return WordingSettings{model.settings}.scale; }
    bool has_model() const { return !model.label.isEmpty(); }
};

/// The documents of that role that are not withdrawn.
std::vector<const DocumentRecord*> present_in_role(const Report& report, Role role);
std::vector<AuthorRecord> candidates_in(const Report& report);
/// Whether it has a pinned habit, a comparison, a contrast or coding by hand.
bool describes_habits(const Report& report);

QHash<QString, QString> openings_by_id(const Report& report);

/// Whether the documents or the models changed after the opinion was last edited.
bool opinion_is_outdated(const ReportForm& form, std::span<const LogEntry> log);

} // namespace ductus

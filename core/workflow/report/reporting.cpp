#include "core/workflow/report/reporting.h"

#include "core/ingest/exclusions/exclusion_label.h"
#include "core/methods/registry.h"
#include "core/workflow/case/contents.h"
#include "core/workflow/case/verbal_scale.h"
#include "core/workflow/explore/coding.h"
#include "core/workflow/explore/comparisons.h"
#include "core/workflow/explore/contrasts.h"
#include "core/workflow/explore/habits.h"
#include "core/workflow/findings/conclusions.h"
#include "core/workflow/findings/past_findings.h"
#include "core/workflow/models/experiments.h"
#include "core/workflow/models/local_test.h"
#include "core/workflow/models/models_json.h"
#include "core/workflow/models/training.h"
#include "core/workflow/private/notes.h"
#include "core/workflow/private/store.h"
#include "core/workflow/report/logo.h"
#include "core/workflow/report/pseudonymising.h"
#include "core/workflow/report/report_details.h"
#include "core/workflow/report/report_excerpts.h"
#include "core/workflow/report/report_json.h"

#include <QDateTime>

namespace ductus {
namespace {

constexpr QLatin1String report_note_kind("report");

/// The model that `label` stands for. Attributing with it has already shown that it exists.
ModelRecord reported_model(const std::vector<ModelRecord>& models, const QString& label) {
    const auto found = std::ranges::find_if(
        models, [&](const ModelRecord& model) { return label.isEmpty() ? model.primary : model.label == label; });
    if (found != models.end() && found->set_aside)
        throw Error(Tr::tr("The model \"%1\" is set aside, so no report rests on it. Bring it back, or choose another.")
                        .arg(label));
    if (found == models.end() || found->stale)
        throw Error(
            Tr::tr("The model no longer matches the case's known texts. Train it again, then make the report."));
    return *found;
}

void add_verifications(Workspace& workspace, const QString& model, std::vector<DocumentFindings>& findings,
                       const Progress& progress) {
    const QHash<QString, QStringList> verified = verified_authors(list_findings(workspace), model);
    std::vector<Claim> claims;
    std::vector<DocumentFindings*> claimants;
    for (DocumentFindings& found : findings) {
        const QString& id = found.record.fields.id;
        for (const QString& author : authors_to_weigh(found.record, found.attribution, verified.value(id))) {
            claims.push_back({id, author});
            claimants.push_back(&found);
        }
    }
    std::vector<Verification> weighed = verify_claims(workspace, model, claims, progress);
    for (std::size_t i = 0; i < claims.size(); ++i)
        claimants[i]->verifications.push_back(std::move(weighed[i]));
}

std::vector<ExclusionCount> count_exclusions(const Workspace& workspace) {
    Transaction transaction = begin_reading(workspace);
    QMap<std::pair<Role, QString>, ExclusionCount> counts;
    for (const StoredDocument& document : stored_documents(transaction, DocumentSet::Assigned)) {
        for (const Exclusion& exclusion : document.exclusions) {
            const QString reason = exclusion_label(exclusion.reason);
            ExclusionCount& count = counts[{document.role, reason}];
            count = {document.role, reason, count.passages + 1, count.characters + exclusion.span.length()};
        }
    }
    return {counts.begin(), counts.end()};
}

void add_model_findings(Workspace& workspace, const ReportRequest& request, Report& report, const Progress& progress) {
    report.findings = gather_findings(workspace, request, progress.part(0, 0.3, Tr::tr("Drawing conclusions")));
    report.model = reported_model(report.models, request.model);
    if (const QString scale = case_scale(workspace); !scale.isEmpty())
        report.model.settings[WordingSettings::scale_key] = scale;
    report.method = find_method(report.model.method).info();
    report.validation = model_validation(workspace, report.model.label);
    if (report.model.origin) {
        Transaction transaction = begin_reading(workspace);
        if (const auto test = stored_local_test(transaction, require_model(transaction, report.model.label)))
            report.local_test = test->validation;
    }
    std::span<DocumentFindings> detailed = report.findings;
    if (request.documents.isEmpty())
        detailed = detailed.first(std::min<std::size_t>(detailed.size(), default_detailed_documents));
    add_details(workspace, report.model, detailed, progress.part(0.3, 1, Tr::tr("Explaining")));
}

/// A model must not stand in the way of a report that has nothing for it to judge, nor where it cannot be set aside.
bool rests_on_model(const ReportRequest& request, const Report& report) {
    if (!request.model.isEmpty())
        return true;
    const auto primary = std::ranges::find_if(report.models, &ModelRecord::primary);
    if (primary == report.models.end() || (primary->stale && report.read_only))
        return false;
    return !request.documents.isEmpty() || !present_in_role(report, Role::Questioned).empty();
}

void add_habits(const Workspace& workspace, Report& report, const Progress& progress) {
    report.habits = pinned_habits(workspace, progress.part(0, 0.5));
    report.coding = case_coding(workspace, progress.silent());
    report.omitted_habits = int(std::erase_if(
        report.habits, [&](const PinnedHabit& habit) { return report.form.omitted_habits.contains(habit.key()); }));
    report.comparisons = saved_comparisons(workspace, progress.part(0.5, 0.75));
    report.contrasts = saved_contrasts(workspace, progress.part(0.75, 1));
}

bool is_same_record(const DocumentRecord& first, const DocumentRecord& second) {
    return std::tie(first.fields, first.words, first.exclusions, first.withdrawn) ==
           std::tie(second.fields, second.words, second.exclusions, second.withdrawn);
}

/// Another window or command may have changed the case meanwhile.
void require_unchanged(const Workspace& workspace, const Report& report) {
    if (!std::ranges::equal(report.documents, list_documents(workspace, true), is_same_record) ||
        to_json(report.models) != to_json(list_models(workspace)))
        throw Error(Tr::tr("The case's documents or models changed while the report was being made. Make it again."));
}

} // namespace

ReportForm report_form(const Workspace& workspace) {
    const auto notes = read_notes<ReportForm>(workspace, report_note_kind);
    return notes.empty() ? ReportForm() : notes.front();
}

ReportForm set_report_form(Workspace& workspace, ReportForm form) {
    const ReportForm before = report_form(workspace);
    form.opinion_entry = form.opinion == before.opinion ? before.opinion_entry : list_log(workspace).back().number;
    if (form != before)
        write_note(workspace, report_note_kind, "form", to_json(form));
    return form;
}

ReportRequest request_of(const ReportForm& form) {
    return {form.model, form.documents, form.closed, form};
}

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
                  .form = request.form ? *request.form : report_form(workspace),
                  .case_file = workspace.path(),
                  .environment = run_environment(),
                  .read_only = workspace.is_read_only(),
                  .exhibits = list_exhibits(workspace),
                  .documents = list_documents(workspace, true),
                  .exclusions = count_exclusions(workspace),
                  .authors = list_authors(workspace),
                  .models = list_models(workspace),
                  .experiments = list_experiments(workspace)};
    if (rests_on_model(request, report))
        add_model_findings(workspace, request, report, progress.part(0, 0.75));
    add_habits(workspace, report, progress.part(0.75, 0.85, Tr::tr("Counting habits")));
    report.history = past_findings(workspace, progress.part(0.85, 0.9));
    // Findings that it does not rest on are enough, as they may have to be disclosed.
    if (!report.has_model() && !describes_habits(report) && report.history.empty())
        throw Error(
            Tr::tr("The case \"%1\" has nothing to report yet. Train a model for its questioned documents, make a "
                   "timeline, or add a contrast, a comparison, a pinned habit or a tag.")
                .arg(workspace.path()));
    report.concerns = screen_case(workspace, progress.part(0.9, 1));
    report.logo = report_logo(workspace);
    report.log = list_log(workspace);
    report.openings = message_openings(workspace, report, progress.silent());
    require_unchanged(workspace, report);
    report.made = QDateTime::currentDateTimeUtc().toString(Qt::ISODate);
    if (report.form.pseudonyms)
        pseudonymise(report, case_pseudonyms(workspace, report.form, progress));
    return report;
}

} // namespace ductus

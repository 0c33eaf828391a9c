#include "core/workflow/report/reproduction/reproduction.h"

#include "core/casefile/log.h"
#include "core/casefile/rewinding.h"
#include "core/casefile/seals.h"
#include "core/presentation/tables/cells.h"
#include "core/workflow/case/checking.h"
#include "core/workflow/case/contents.h"
#include "core/workflow/findings/finding_inputs.h"
#include "core/workflow/models/experiments.h"
#include "core/workflow/report/reproduction/earlier_state.h"
#include "core/workflow/report/reproduction/rebuild_documents.h"
#include "core/workflow/report/reproduction/rebuild_models.h"
#include "core/workflow/report/reproduction/recompute_findings.h"
#include "core/workflow/report/reproduction/tolerances.h"

namespace ductus {
namespace {

/// The current findings, by the label of their model; a pooled one has none.
std::map<QString, std::vector<StoredFinding>> findings_to_reproduce(const Workspace& view, Reproduction& reproduction) {
    std::map<QString, std::vector<StoredFinding>> by_model;
    for (const StoredFinding& finding : read_case(view, assessed_findings)) {
        ++reproduction.findings.total;
        if (finding.earlier_rules)
            reproduction.not_reproduced.push_back(
                {row_title("findings", finding.id, finding.document), earlier_rules_remark(finding.rules)});
        else if (!finding.stale)
            by_model[is_pooled(finding.kind) ? QString() : finding.model].push_back(finding);
        else
            reproduction.not_reproduced.push_back(
                {row_title("findings", finding.id, finding.document),
                 Tr::tr("It is stale: its model or its documents have changed since it was made. The hash of a report "
                        "from that time reproduces it.")});
    }
    return by_model;
}

void reproduce_models_and_findings(Workspace& view, Reproduction& reproduction, const Progress& progress) {
    const std::vector<StoredModel> models = read_case(view, stored_models);
    reproduction.models.total = int(models.size());
    auto findings = findings_to_reproduce(view, reproduction);
    const double share = 0.95 / double(std::max<std::size_t>(models.size(), 1));
    for (double done = 0; const StoredModel& model : models) {
        const Progress part = progress.part(done, done + share, Tr::tr("Rebuilding the model \"%1\"").arg(model.label));
        const Rebuilt rebuilt = reproduce_model(view, model, reproduction, part.part(0, 0.8));
        if (rebuilt != Rebuilt::No || read_case(view, holds_weights, model.number)) {
            const auto groups = findings_by_tolerance(view, model, rebuilt, findings[model.label], reproduction);
            for (std::size_t index = 0; const auto& [tolerance, group] : groups)
                reproduce_findings(view, group, rebuilt, tolerance, reproduction,
                                   part.part(0.8, 1).step(index++, groups.size()));
        } else {
            for (const StoredFinding& finding : findings[model.label])
                reproduction.not_reproduced.push_back(
                    {row_title("findings", finding.id, finding.document),
                     Tr::tr("The model \"%1\" was not rebuilt, and a later training has replaced its weights.")
                         .arg(model.label)});
        }
        // Two models may have the same weights, and the next must not pass for rebuilt through this one.
        view.store().loaded_models.clear();
        done += share;
    }
    reproduce_findings(view, findings[{}], Rebuilt::Yes, reproduction.tolerance, reproduction, progress.part(0.95, 1));
}

void require_unchanged_since(const Workspace& view, std::int64_t entry) {
    Transaction transaction = begin_reading(view);
    read_changes_after(transaction, entry, [](const RowChange& change) {
        if (change.table == "documents" || (change.table == "models" && change.before != no_row))
            throw Error(Tr::tr("The case's documents or models changed while it was being reproduced. Start again."));
    });
}

QString verdict_on(const Reproduction& reproduction) {
    if (!reproduction.differences.empty())
        return Tr::tr("The case does NOT reproduce.");
    if (!reproduction.not_reproduced.empty())
        return Tr::tr("No difference was found, but not everything could be reproduced.");
    return reproduction.encoder_tolerance ? Tr::tr("The case reproduces, but this computer can check it only roughly.")
                                          : Tr::tr("The case reproduces.");
}

QStringList head_summary(const Reproduction::Head& head) {
    return {
        Tr::tr("This is the case as it stood at log entry %1 (%2), which has the given hash.")
            .arg(QString::number(head.entry), utc_time_text(head.time)),
        head.report_sha256.isEmpty()
            ? Tr::tr("The log records no report with that hash. A report from a read-only case may give findings "
                     "that were never stored, and those were not compared.")
            : Tr::tr("The log records a report with that hash, whose file has the SHA-256 %1.").arg(head.report_sha256),
        Tr::tr("Counts of habits and descriptive comparisons are not stored, so they were not compared.")};
}

} // namespace

Reproduction reproduce_case(const Workspace& workspace, double tolerance, const Progress& progress,
                            const QString& head) {
    const std::shared_ptr<Workspace> view = Workspace::open(workspace.path(), Workspace::Access::ReadOnly);
    view->store().file->hide_results();
    view->store().keeps_stored_scales = true;
    Reproduction reproduction{.tolerance = tolerance, .environment = run_environment()};
    const CheckResult checked = check_case(*view, progress.part(0, 0.05), head);
    for (const QString& mismatch : checked.mismatches)
        reproduction.differences.push_back({Tr::tr("The case is not intact"), mismatch});
    if (!reproduction.differences.empty())
        return reproduction;
    const std::int64_t last_entry = list_log(*view).back().number;
    if (checked.earlier_head && !rewind_case(*view, *checked.earlier_head, reproduction))
        return reproduction;
    reproduce_documents(*view, reproduction, progress.part(0.05, 0.15, Tr::tr("Reading the exhibits")));
    reproduce_models_and_findings(*view, reproduction, progress.part(0.15, 1));
    for (const Experiment& experiment : list_experiments(*view))
        reproduction.not_reproduced.push_back(
            {row_title("notes", 0, experiment.name), Tr::tr("The runs of a search or of repeats are not made again. "
                                                            "The log gives each one's settings, seed and figures.")});
    require_unchanged_since(*view, last_entry);
    return reproduction;
}

QStringList reproduction_summary(const Reproduction& reproduction) {
    QStringList lines{verdict_on(reproduction)};
    if (reproduction.head)
        lines << head_summary(*reproduction.head);
    if (reproduction.documents.total == 0)
        return lines;
    const auto share = [](Reproduction::Count count) {
        return Tr::tr("%1 of %2").arg(count.reproduced).arg(count.total);
    };
    lines << Tr::tr("Reproduced: documents %1; models %2 (%3 to the bit); findings %4.")
                 .arg(share(reproduction.documents), share(reproduction.models),
                      QString::number(reproduction.identical_models), share(reproduction.findings));
    if (reproduction.close_to_a_bar > 0)
        lines << Tr::tr("Findings so close to a bar that rounding can tip them: %1.").arg(reproduction.close_to_a_bar);
    if (reproduction.differences.empty() || reproduction.largest_deviation > 0)
        lines << Tr::tr("The largest deviation of a figure is %1, and the tolerance is %2.")
                     .arg(QString::number(reproduction.largest_deviation, 'g', 2),
                          QString::number(reproduction.tolerance));
    if (reproduction.encoder_tolerance)
        lines << Tr::tr("An encoder was run with other arithmetic (%1) than this computer's (%2). What it computed "
                        "was therefore allowed to deviate by %3, which is wide. For a close check, reproduce the case "
                        "with that arithmetic.")
                     .arg(reproduction.other_arithmetics.join(" / "), encoder_arithmetic_in(reproduction.environment),
                          QString::number(*reproduction.encoder_tolerance));
    if (!reproduction.differences.empty() && reproduction.models_from_elsewhere > 0)
        lines << Tr::tr(
            "A model was trained with another build, processor or thread count. Rounding alone can then move a count "
            "or a bound by a step, or tip a close decision, so judge each difference by its size.");
    return lines;
}

} // namespace ductus

#include "core/workflow/findings/past_findings.h"

#include "core/base/parallel.h"
#include "core/casefile/findings.h"
#include "core/json/json.h"
#include "core/json/results_json.h"
#include "core/workflow/case/verbal_scale.h"
#include "core/workflow/findings/finding_inputs.h"
#include "core/workflow/private/store.h"

namespace ductus {
namespace {

void read_past_result(PastFinding& past, const QByteArray& json, const QString& scale) {
    if (past.record.kind == FindingKind::Attribution) {
        std::vector<RankedCandidate>& ranking = past.attribution.emplace(from_json<Attribution>(json)).ranking;
        ranking.resize(std::min<std::size_t>(ranking.size(), 2));
        ranking.shrink_to_fit();
    } else if (past.record.kind == FindingKind::Verification) {
        apply_case_scale(scale, past.verification.emplace(from_json<Verification>(json)));
    } else if (past.record.kind == FindingKind::Series) {
        past.links = from_json<std::vector<SeriesLink>>(json);
        apply_case_scale(scale, past.links);
    } else if (past.record.kind == FindingKind::Timeline) {
        apply_case_scale(scale, past.timeline.emplace(from_json<Timeline>(json)));
    }
}

std::vector<PastFinding> with_results(const Workspace& workspace, std::span<const FindingRecord> records,
                                      const Progress& progress) {
    std::vector<PastFinding> findings(records.size());
    std::vector<QByteArray> results(records.size());
    {
        Transaction transaction = begin_reading(workspace);
        for (std::size_t i = 0; i < records.size(); ++i)
            if (records[i].kind != FindingKind::Explanation)
                results[i] = load_result(transaction, records[i].id);
    }
    const QString scale = case_scale(workspace);
    parallel_for(records.size(), progress, [&](std::size_t i) {
        findings[i].record = records[i];
        read_past_result(findings[i], results[i], scale);
    });
    return findings;
}

} // namespace

std::vector<FindingRecord> list_findings(const Workspace& workspace) {
    const std::vector<StoredFinding> findings = read_case(workspace, assessed_findings);
    return {findings.begin(), findings.end()};
}

std::vector<PastFinding> past_findings(const Workspace& workspace, const Progress& progress) {
    return with_results(workspace, list_findings(workspace), progress);
}

std::vector<PastFinding> earlier_conclusions(const Workspace& workspace, const Progress& progress) {
    std::vector<FindingRecord> records;
    {
        Transaction transaction = begin_reading(workspace);
        for (const StoredFinding& finding : stored_findings(transaction))
            if (finding.earlier_rules && finding.kind != FindingKind::Explanation)
                records.emplace_back(finding).stale = true;
    }
    return with_results(workspace, records, progress);
}

QByteArray stored_result(const Workspace& workspace, std::int64_t finding) {
    return read_case(workspace, load_result, finding);
}

} // namespace ductus

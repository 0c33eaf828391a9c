#pragma once

#include "core/base/records.h"
#include "core/evaluation/series.h"
#include "core/evaluation/timeline.h"
#include "core/explain/explanation.h"
#include "core/explore/concordance.h"
#include "core/explore/contrast/contrast.h"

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
        /// The document is very long. Only its opening is held here, explained and contrasted.
        bool is_abridged = false;
        /// None unless there are writers to tell apart.
        std::optional<Contrast> contrast;
        /// Why it is missing although there are.
        QString uncontrasted;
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
    std::optional<Timeline> timeline;
};

/// Those that are not stale.
std::vector<const Timeline*> current_timelines(std::span<const PastFinding> findings);
/// The same for the links of all series, each pair of documents once.
std::vector<const SeriesLink*> current_links(std::span<const PastFinding> findings);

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

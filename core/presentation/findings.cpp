#include "core/presentation/findings.h"

#include <set>

namespace ductus {

std::vector<const Timeline*> current_timelines(std::span<const PastFinding> findings) {
    std::vector<const Timeline*> timelines;
    for (const PastFinding& past : findings)
        if (past.timeline && !past.record.stale)
            timelines.push_back(&*past.timeline);
    return timelines;
}

std::vector<const SeriesLink*> current_links(std::span<const PastFinding> findings) {
    std::vector<const SeriesLink*> links;
    std::set<std::pair<QString, QString>> pairs;
    for (const PastFinding& past : findings)
        for (const SeriesLink& link : past.links)
            if (!past.record.stale && pairs.emplace(std::minmax(link.first, link.second)).second)
                links.push_back(&link);
    return links;
}

bool has_ranking(const Attribution& attribution) {
    return attribution.ranking.size() > 1;
}

bool is_ranked(const Attribution& attribution, const QString& author) {
    return std::ranges::find(attribution.ranking, author, &RankedCandidate::author) != attribution.ranking.end();
}

QHash<QString, QStringList> verified_authors(std::span<const FindingRecord> findings, const QString& model) {
    QHash<QString, QStringList> authors;
    for (const FindingRecord& finding : findings)
        if (finding.kind == FindingKind::Verification && finding.model == model && !finding.stale)
            authors[finding.document].append(finding.author);
    return authors;
}

QStringList authors_to_weigh(const DocumentRecord& record, const Attribution& attribution,
                             const QStringList& verified) {
    QStringList authors{record.fields.claimed, attribution.decision.value_or(QString())};
    if (attribution.ranking.size() == 1)
        authors.append(attribution.ranking.front().author);
    authors += verified;
    authors.removeDuplicates();
    authors.removeIf([&](const QString& author) { return !is_ranked(attribution, author); });
    return authors;
}

QString author_to_explain(const DocumentRecord& record, const Attribution& attribution) {
    if (attribution.decision)
        return *attribution.decision;
    if (is_ranked(attribution, record.fields.claimed))
        return record.fields.claimed;
    return attribution.ranking.empty() ? QString() : attribution.ranking.front().author;
}

} // namespace ductus

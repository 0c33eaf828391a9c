#include "core/workflow/findings/timeline_choices.h"

#include "core/json/results_json.h"
#include "core/workflow/findings/finding_inputs.h"

#include <QSet>

namespace ductus {
namespace {

/// The person whom most of the questioned documents claim, or whose known messages came from their sender.
QString likely_owner(std::span<const StoredDocument> documents) {
    QHash<QString, QString> author_of_sender;
    for (const Document& document : documents)
        if (document.role == Role::Known && !document.sender.isEmpty())
            author_of_sender.insert(document.sender, document.author);
    QMap<QString, int> claims;
    for (const Document& document : documents)
        if (document.role == Role::Questioned)
            ++claims[document.claimed.isEmpty() ? author_of_sender.value(document.sender) : document.claimed];
    claims.remove({});
    return claims.isEmpty() ? QString() : std::max_element(claims.cbegin(), claims.cend()).key();
}

} // namespace

TimelineChoices timeline_choices(const Workspace& workspace) {
    Transaction transaction = begin_reading(workspace);
    const std::vector<StoredDocument> documents = stored_documents(transaction, DocumentSet::Assigned);
    TimelineChoices choices{.owner = likely_owner(documents)};
    QSet<QString> questioned;
    for (const Document& document : documents) {
        if (document.role == Role::Known)
            choices.people << document.author;
        if (document.role == Role::Questioned)
            questioned << document.id;
    }
    choices.people.removeDuplicates();
    choices.people.sort();
    choices.messages = int(questioned.size());
    for (const StoredFinding& finding : assessed_findings(transaction)) {
        if (finding.kind != FindingKind::Timeline)
            continue;
        const auto request = from_json<TimelineRequest>(finding.request);
        if (!choices.people.contains(request.owner) || !choices.people.contains(request.other))
            continue;
        choices.owner = request.owner;
        choices.other = request.other;
        choices.was_weighed =
            !finding.stale && questioned == QSet<QString>(request.documents.begin(), request.documents.end());
    }
    if (!choices.people.contains(choices.owner))
        choices.owner = choices.people.value(0);
    if (choices.other.isEmpty())
        choices.other = choices.people.value(choices.people.value(0) == choices.owner ? 1 : 0);
    return choices;
}

} // namespace ductus

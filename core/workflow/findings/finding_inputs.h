#pragma once

#include "core/casefile/findings.h"
#include "core/workflow/private/store.h"

#include <ranges>

namespace ductus {

/// The present documents with these `ids`, or else all questioned ones. Throws an Error if there is none, or if models
/// learn from one.
std::vector<StoredDocument> documents_in_question(Transaction& transaction, const QStringList& ids);

template <std::ranges::range Documents>
requires std::derived_from<std::ranges::range_value_t<Documents>, Document>
    QStringList ids_of(const Documents& documents) {
    QStringList ids;
    for (const Document& document : documents)
        ids << document.id;
    return ids;
}

// A finding is current while the hash of its inputs, taken now, is the one that it was stored with. The version of
// the rules is an input of every conclusion.

/// The finding that `model` would give for `request` on `document`, without its result.
StoredFinding finding_on(FindingKind kind, const StoredModel& model, const StoredDocument& document,
                         const QByteArray& request);

/// The same for a finding that `is_pooled`. Its `request` lists the documents, alone or as its member "documents".
StoredFinding pooled_finding_on(FindingKind kind, std::span<const StoredDocument> documents, const QByteArray& request,
                                const QString& training_sha256);
QStringList pooled_documents(const StoredFinding& finding);

/// All that the case holds, in the order of their making, each with `stale` worked out.
std::vector<StoredFinding> assessed_findings(Transaction& transaction);

} // namespace ductus

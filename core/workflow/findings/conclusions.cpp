#include "core/workflow/findings/conclusions.h"

#include "core/ingest/screening/spare_copies.h"
#include "core/workflow/case/verbal_scale.h"
#include "core/workflow/findings/finding_inputs.h"
#include "core/workflow/findings/inquiry.h"
#include "core/workflow/findings/subjects.h"

namespace ductus {
namespace {

/// Sets each document's `claimed` to the author to weigh. Of all questioned documents, those with no claim drop out.
void settle_claims(std::vector<StoredDocument>& documents, const QString& author, bool were_chosen,
                   const std::function<QStringList()>& candidates) {
    const auto is_unclaimed = [](const Document& document) { return document.claimed.isEmpty(); };
    if (!author.isEmpty())
        for (Document& document : documents)
            document.claimed = author;
    const auto unclaimed = std::ranges::find_if(documents, is_unclaimed);
    if (unclaimed == documents.end())
        return;
    if (const QStringList names = candidates(); names.size() == 1) {
        for (Document& document : documents)
            document.claimed = is_unclaimed(document) ? names.front() : document.claimed;
    } else if (were_chosen || std::ranges::all_of(documents, is_unclaimed)) {
        throw Error(
            Tr::tr("The document \"%1\" has no claimed author. Name the candidate to weigh.").arg(unclaimed->id));
    }
    std::erase_if(documents, is_unclaimed);
}

void ask_about_claim(Inquiry& inquiry, Transaction& transaction, const StoredModel& model, StoredDocument document,
                     const Progress& progress) {
    const QJsonObject request{{"author", document.claimed}};
    inquiry.ask(transaction, FindingKind::Verification, model, std::move(document), request, progress);
}

std::vector<Verification> verifications_of(const Workspace& workspace, Inquiry& inquiry, const Progress& progress) {
    auto verifications = inquiry.answers<Verification>(progress, Tr::tr("Verifying"), std::mem_fn(&CaseModel::verify));
    apply_case_scale(case_scale(workspace), verifications);
    return verifications;
}

std::vector<SeriesLink> stored_or_new_links(Workspace& workspace, const QStringList& ids, const Progress& progress) {
    StoredFinding finding;
    std::vector<Document> questioned;
    std::vector<Document> background;
    {
        Transaction transaction = begin_reading(workspace);
        std::vector<StoredDocument> documents = documents_in_question(transaction, ids);
        require_series_length(documents.size());
        finding =
            pooled_finding_on(FindingKind::Series, documents, to_json(ids_of(documents)), training_sha256(transaction));
        if (const auto stored = find_result(transaction, finding.inputs_sha256))
            return from_json<std::vector<SeriesLink>>(*stored);
        questioned = load_documents(transaction, std::move(documents), progress);
        background = load_documents(transaction, DocumentSet::Training, progress);
    }
    std::vector<SeriesLink> links;
    conclude_pooled(workspace, LogAction::Series, finding, progress, [&](const Progress& part) {
        drop_spare_copies(background, part.part(0, 0.05));
        links = link_series(questioned, background, 0, part.part(0.05, 0.92, Tr::tr("Comparing")));
        withhold_concerned_links(links, questioned, std::move(background), part.part(0.92, 1));
        return to_json(links);
    });
    return links;
}

} // namespace

std::vector<Attribution> attribute_documents(Workspace& workspace, const QString& model, const QStringList& ids,
                                             bool closed, const Progress& progress) {
    Inquiry inquiry(workspace, LogAction::Attribute);
    {
        Transaction transaction = begin_reading(workspace);
        const StoredModel chosen = require_current_model(transaction, model);
        const QJsonObject request{{"closed", closed}};
        for (StoredDocument& document : documents_in_question(transaction, ids))
            inquiry.ask(transaction, FindingKind::Attribution, chosen, std::move(document), request, progress);
        inquiry.screen(transaction, progress);
    }
    return inquiry.answers<Attribution>(
        progress, Tr::tr("Attributing"),
        [&](const CaseModel& loaded, std::span<const Document> documents, const Progress& part) {
            return loaded.attribute(documents, closed, part);
        });
}

std::vector<Verification> verify_documents(Workspace& workspace, const QString& model, const QStringList& ids,
                                           const QString& author, const Progress& progress) {
    Inquiry inquiry(workspace, LogAction::Verify);
    {
        Transaction transaction = begin_reading(workspace);
        const StoredModel chosen = require_current_model(transaction, model);
        std::vector<StoredDocument> documents = documents_in_question(transaction, ids);
        settle_claims(documents, author, !ids.isEmpty(),
                      [&] { return load_model(workspace, transaction, chosen, progress).candidates(); });
        for (StoredDocument& document : documents)
            ask_about_claim(inquiry, transaction, chosen, std::move(document), progress);
        inquiry.screen(transaction, progress);
    }
    return verifications_of(workspace, inquiry, progress);
}

std::vector<Verification> verify_claims(Workspace& workspace, const QString& model, const std::vector<Claim>& claims,
                                        const Progress& progress) {
    Inquiry inquiry(workspace, LogAction::Verify);
    {
        Transaction transaction = begin_reading(workspace);
        const StoredModel chosen = require_current_model(transaction, model);
        for (const Claim& claim : claims) {
            StoredDocument document = documents_in_question(transaction, {claim.document}).front();
            document.claimed = claim.author;
            ask_about_claim(inquiry, transaction, chosen, std::move(document), progress);
        }
        inquiry.screen(transaction, progress);
    }
    return verifications_of(workspace, inquiry, progress);
}

std::vector<SeriesLink> link_documents(Workspace& workspace, const QStringList& ids, const Progress& progress) {
    std::vector<SeriesLink> links = stored_or_new_links(workspace, ids, progress);
    apply_case_scale(case_scale(workspace), links);
    return links;
}

} // namespace ductus

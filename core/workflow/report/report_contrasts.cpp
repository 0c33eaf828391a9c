#include "core/workflow/report/report_contrasts.h"

#include "core/presentation/wording/first_sentence.h"
#include "core/workflow/explore/comparisons.h"
#include "core/workflow/private/store.h"

#include <QSet>

namespace ductus {
namespace {

/// All the known and reference writing, never a sample: a habit must have the same count here as in every other view.
std::optional<ContrastTexts> contrasted_writers(const Workspace& workspace, const Progress& progress) {
    Transaction transaction = begin_reading(workspace);
    std::vector<StoredDocument> documents = stored_documents(transaction, DocumentSet::Training);
    const auto references = std::stable_partition(documents.begin(), documents.end(),
                                                  [](const Document& one) { return one.role == Role::Known; });
    QSet<QString> people;
    for (const Document& document : std::span(documents.begin(), references))
        people << document.author;
    if (std::size_t(people.size()) > most_contrasted_people)
        return std::nullopt;
    ContrastTexts texts{.first_reference = std::size_t(references - documents.begin())};
    texts.documents = load_documents(transaction, std::move(documents), progress);
    return texts;
}

} // namespace

void add_contrasts(const Workspace& workspace, std::span<DocumentFindings> findings, const Progress& progress) {
    std::vector<DocumentFindings::Detail*> details;
    std::vector<Document> questioned;
    for (DocumentFindings& found : findings) {
        // A known document would be set beside itself.
        if (found.detail && !is_undisputed(found.record.fields.role)) {
            details.push_back(&*found.detail);
            questioned.push_back(found.detail->document);
        }
    }
    std::optional<ContrastTexts> writers =
        details.empty() ? std::nullopt : contrasted_writers(workspace, progress.part(0, 0.1));
    if (!writers)
        return;
    const std::vector<VariantSet> own_sets = list_variant_sets(workspace);
    try {
        std::vector<Contrast> contrasts =
            contrast_each(questioned, std::move(*writers), own_sets, progress.part(0.1, 1));
        for (std::size_t i = 0; i < contrasts.size(); ++i)
            details[i]->contrast = std::move(contrasts[i]);
    } catch (const Error& error) {
        // A variant set whose pattern runs away must not hold back the results.
        for (DocumentFindings::Detail* detail : details)
            detail->uncontrasted = first_sentence(error.message());
    }
}

} // namespace ductus

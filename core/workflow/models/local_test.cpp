#include "core/workflow/models/local_test.h"

#include "core/casefile/notes.h"
#include "core/evaluation/unseen_texts.h"
#include "core/ingest/screening/checks.h"
#include "core/ingest/screening/spare_copies.h"
#include "core/workflow/models/loaded_model_terms.h"
#include "core/workflow/models/model_store.h"
#include "core/workflow/models/models_json.h"

namespace ductus {
namespace {

constexpr const char* local_test_note_kind = "model-test";

/// Leaves in `documents` those on which the model can be tested, and returns the ids of those that it has seen.
QStringList keep_testable(std::vector<Document>& documents, const QString& label, const QStringList& candidates,
                          const Fingerprints& training, const Progress& progress) {
    if (candidates.size() < 2)
        throw Error(Tr::tr("The model \"%1\" has one candidate, so it has no ranking to test.").arg(label));
    const QStringList seen_ids = ids_seen_in_training(training, documents, true, progress.part(0, 0.6));
    const QSet<QString> seen(seen_ids.begin(), seen_ids.end());
    std::erase_if(documents, [&](const Document& document) {
        return document.role != Role::Known || !candidates.contains(document.author);
    });
    if (documents.empty())
        throw Error(Tr::tr("This case has no known texts to test the model \"%1\" on. They must be under the names of "
                           "its candidates: %2.")
                        .arg(label, name_a_few(candidates)));
    QStringList left_out;
    for (const Document& document : documents)
        if (seen.contains(document.id))
            left_out << document.id;
    std::erase_if(documents, [&](const Document& document) { return seen.contains(document.id); });
    if (documents.empty())
        throw Error(Tr::tr("The model \"%1\" was trained on this case's known texts by its candidates, or on others of "
                           "their groups, so a validation on them would mean nothing. Add known texts that it never "
                           "saw.")
                        .arg(label));
    drop_spare_copies(documents, progress.part(0.6, 1));
    return left_out;
}

} // namespace

std::optional<LocalTest> stored_local_test(Transaction& transaction, const StoredModel& model) {
    for (const StoredNote& note : stored_notes(transaction, local_test_note_kind)) {
        if (note.name != model.label)
            continue;
        auto test = from_json<LocalTest>(note.body);
        require_sound_validation(test.validation);
        if (test.inputs_sha256 == training_sha256(transaction))
            return test;
    }
    return std::nullopt;
}

LocalTest test_loaded_model(Workspace& workspace, const QString& model, const Progress& progress) {
    LocalTest test;
    std::optional<CaseModel> loaded;
    QByteArray training;
    QString environment;
    std::vector<Document> documents;
    {
        Transaction transaction = begin_reading(workspace);
        const StoredModel chosen = require_model(transaction, model);
        if (!chosen.origin)
            throw Error(Tr::tr("The model \"%1\" was trained on this case, and validated then.").arg(chosen.label));
        if (std::optional<LocalTest> stored = stored_local_test(transaction, chosen))
            return std::move(*stored);
        test = {chosen.label, training_sha256(transaction)};
        loaded = load_model(workspace, transaction, chosen, progress);
        training = load_training_texts(transaction, chosen);
        environment = scoring_environment(chosen);
        documents = load_documents(transaction, DocumentSet::Training, progress);
    }
    test.seen =
        keep_testable(documents, test.model, loaded->candidates(), Fingerprints(training), progress.part(0, 0.2));
    test.validation = validate_on_unseen(*loaded, documents, progress.part(0.2, 1, Tr::tr("Validating")));

    Transaction transaction = begin_writing(workspace);
    if (transaction.leave_out_if_read_only())
        return test;
    store_note(transaction, local_test_note_kind, test.model, to_json(test));
    transaction.commit(LogAction::TestModel, {{"model", test.model},
                                              {"inputs_sha256", test.inputs_sha256},
                                              {"trials", test.validation.trials},
                                              {"left_out", test.seen.size()},
                                              {"accuracy", test.validation.accuracy.value},
                                              {"environment", environment}});
    return test;
}

} // namespace ductus

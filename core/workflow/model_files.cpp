#include "core/workflow/model_files.h"

#include "core/base/parallel.h"
#include "core/casefile/details.h"
#include "core/casefile/exhibits.h"
#include "core/casefile/notes.h"
#include "core/evaluation/unseen_texts.h"
#include "core/ingest/screening/checks.h"
#include "core/methods/registry.h"
#include "core/report/model_accounts.h"
#include "core/workflow/loaded_model_terms.h"
#include "core/workflow/model_format.h"
#include "core/workflow/model_forms.h"
#include "core/workflow/selected_documents.h"
#include "core/workflow/training_steps.h"

#include <QDir>

namespace ductus {
namespace {

constexpr const char* local_test_note_kind = "model-test";

QString sha256_of_model_file(const QString& path, const Progress& progress) {
    QFile file(path);
    QString hash = file.open(QFile::ReadOnly) ? device_sha256(file, progress) : QString();
    if (hash.isEmpty())
        throw Error(Tr::tr("\"%1\" cannot be read: %2.").arg(path, file.errorString()));
    return hash;
}

/// The folders above a file may name its owner, or the case.
Settings without_folders(const ModelRecord& model) {
    Settings settings = model.settings;
    for (const SettingInfo& setting : training_settings(find_method(model.method)))
        if (setting.is_path() && !settings.value(setting.key).isEmpty())
            settings[setting.key] = QFileInfo(QDir::cleanPath(settings[setting.key])).fileName();
    return settings;
}

/// A loaded model is passed on as it came.
ModelFile file_of_model(const Workspace& workspace, const QString& label, QString& found_label,
                        const Progress& progress) {
    ModelFile file;
    std::vector<Document> documents;
    {
        Transaction transaction = begin_reading(workspace);
        const StoredModel model = require_model(transaction, label);
        if (model.stale)
            throw Error(Tr::tr("The model \"%1\" is stale, so the case no longer shows which texts it learnt from. "
                               "Train it again, then export it.")
                            .arg(model.label));
        found_label = model.label;
        file.weights = load_weights(transaction, model, progress);
        if (model.origin) {
            file.validation = from_json<Validation>(load_validation(transaction, model));
            file.training_texts = load_training_texts(transaction, model);
        } else {
            file.validation = stored_validation(transaction, model);
            documents = load_documents(transaction, stored_documents(transaction, DocumentSet::Training), progress);
        }
        const CaseDetails details = stored_details(transaction).details;
        const ModelOrigin home =
            model.origin.value_or(ModelOrigin{details.title, details.reference, model.label, int(documents.size())});
        file.description = {home.label,          model.method,      without_folders(model), QString::number(model.seed),
                            model.trained,       model.environment, model.inputs_sha256,    home.case_title,
                            home.case_reference, home.texts};
    }
    if (!documents.empty())
        file.training_texts = Fingerprints(documents, progress).save();
    return file;
}

/// A checksum shows no more than that the file is as someone wrote it. Returns the candidates.
QStringList require_usable_model(const ModelFile& file) {
    const CaseModel model = CaseModel::load(file.weights);
    Archive::require(file.weights.strings("panel/method") == QStringList{file.description.method}, "method");
    require_sound_validation(file.validation);
    Archive::require(
        std::ranges::equal(file.validation.candidates, model.candidates(), {}, &CandidateValidation::author),
        "validation");
    return model.candidates();
}

/// The ids of those that the model learnt from, and of the others in their groups.
QStringList ids_seen_in_training(const Fingerprints& training, std::span<const Document> documents, bool by_group,
                                 const Progress& progress) {
    std::vector<char> seen(documents.size());
    parallel_for(seen.size(), progress, [&](std::size_t i) { seen[i] = char(training.recognises(documents[i])); });
    QSet<QString> groups;
    for (std::size_t i = 0; i < seen.size(); ++i)
        if (by_group && seen[i] && !documents[i].group.isEmpty())
            groups.insert(documents[i].group);
    QStringList ids;
    for (std::size_t i = 0; i < seen.size(); ++i)
        if (seen[i] || groups.contains(documents[i].group))
            ids << documents[i].id;
    return ids;
}

/// Leaves in `documents` those on which the model can be tested, and returns the ids of those that it has seen.
QStringList keep_testable(std::vector<Document>& documents, const QString& label, const QStringList& candidates,
                          const Fingerprints& training, const Progress& progress) {
    if (candidates.size() < 2)
        throw Error(Tr::tr("The model \"%1\" has one candidate, so it has no ranking to test.").arg(label));
    group_duplicates(documents, progress.part(0, 0.4));
    const QStringList seen_ids = ids_seen_in_training(training, documents, true, progress.part(0.4, 1));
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
    return left_out;
}

} // namespace

LoadedModelTerms::LoadedModelTerms(Transaction& transaction, const StoredModel& model, const ModelOrigin& origin)
    : training_(load_training_texts(transaction, model)), note_(home_validation_scope(origin)) {}

void LoadedModelTerms::require_unseen(std::span<const Document> documents, const Progress& progress) const {
    if (const QStringList seen = ids_seen_in_training(training_, documents, false, progress); !seen.isEmpty())
        throw Error(seen_questioned_text(seen) + u' ' + Tr::tr("Withdraw them, or use another model."));
}

ExportedModel export_model(Workspace& workspace, const QString& model, const QString& path, const Progress& progress) {
    ExportedModel exported;
    NewFile file(path);
    write_model_file(file, file_of_model(workspace, model, exported.label, progress.part(0, 0.5)),
                     progress.part(0.5, 0.9, Tr::tr("Saving")));
    file.close();
    exported.file_sha256 = sha256_of_model_file(path, progress);
    log_action(
        workspace, "export-model",
        {{"model", exported.label}, {"path", QFileInfo(path).absoluteFilePath()}, {"sha256", exported.file_sha256}});
    file.keep();
    return exported;
}

ImportedModel import_model(Workspace& workspace, const QString& path, const QString& label, const Progress& progress) {
    const ModelFile file = read_model_file(path, progress.part(0, 0.3, Tr::tr("Checking the file")));
    ImportedModel imported;
    std::optional<Fingerprints> training;
    try {
        imported.candidates = require_usable_model(file);
        training.emplace(file.training_texts);
    } catch (const Error& error) {
        throw Error(Tr::tr("The model in \"%1\" cannot be used. %2").arg(path, error.message()));
    }
    const std::vector<Document> questioned = read_documents(workspace, DocumentSet::Questioned, progress);
    imported.seen = ids_seen_in_training(*training, questioned, false, progress.part(0.5, 0.7));

    const ModelFile::Description& stated = file.description;
    StoredModel model{{label.trimmed(), stated.method, stated.settings, stated.seed.toULongLong(), stated.trained,
                       stated.environment, stated.inputs_sha256}};
    model.weights_sha256 = archive_sha256(file.weights);
    ModelOrigin origin{stated.case_title, stated.case_reference,      stated.label,
                       stated.texts,      QFileInfo(path).fileName(), sha256_of_model_file(path, progress)};
    Transaction transaction = begin_writing(workspace);
    origin.loaded = transaction.time();
    model.origin = origin;
    if (model.label.isEmpty()) {
        constexpr qsizetype longest_label = 80;
        const QString wanted = stated.label.simplified().left(longest_label);
        model.label = free_model_label(stored_models(transaction), wanted.isEmpty() ? stated.method : wanted);
    }
    imported.model = add_model(transaction, model, file.weights, file.validation,
                               progress.part(0.7, 1, Tr::tr("Saving")), file.training_texts);
    transaction.commit("import-model", {{"model", model.label},
                                        {"method", model.method},
                                        {"path", QFileInfo(path).absoluteFilePath()},
                                        {"sha256", origin.file_sha256},
                                        {"case", origin.case_title},
                                        {"weights_sha256", model.weights_sha256},
                                        {"primary", imported.model.primary}});
    return imported;
}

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
        documents = load_documents(transaction, stored_documents(transaction, DocumentSet::Training), progress);
    }
    test.seen =
        keep_testable(documents, test.model, loaded->candidates(), Fingerprints(training), progress.part(0, 0.2));
    test.validation = validate_on_unseen(*loaded, documents, progress.part(0.2, 1, Tr::tr("Validating")));

    Transaction transaction = begin_writing(workspace);
    if (transaction.leave_out_if_read_only())
        return test;
    store_note(transaction, local_test_note_kind, test.model, to_json(test));
    transaction.commit("test-model", {{"model", test.model},
                                      {"inputs_sha256", test.inputs_sha256},
                                      {"trials", test.validation.trials},
                                      {"left_out", test.seen.size()},
                                      {"accuracy", test.validation.accuracy.value},
                                      {"environment", run_environment()}});
    return test;
}

} // namespace ductus

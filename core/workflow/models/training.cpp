#include "core/workflow/models/training.h"

#include "core/casefile/archives.h"
#include "core/casefile/details.h"
#include "core/evaluation/known_writing.h"
#include "core/ingest/screening/spare_copies.h"
#include "core/json/results_json.h"
#include "core/methods/registry.h"
#include "core/presentation/wording/earlier_rules.h"
#include "core/workflow/models/checkpoints.h"
#include "core/workflow/models/encoder_copies.h"
#include "core/workflow/models/model_store.h"
#include "core/workflow/private/store.h"

#include <QSet>

namespace ductus {
namespace {

/// A setting that its method has gained or lost since `model` was trained makes no difference.
bool is_trained_alike(const ModelRecord& model, const ModelRecord& planned) {
    return model.method == planned.method && model.seed == planned.seed &&
           std::ranges::all_of(planned.settings.keys(), [&](const QString& key) {
               return !model.settings.contains(key) || model.settings[key] == planned.settings[key];
           });
}

/// Training again as before renews the model that is out of date, so that the primary one does not stay so.
QString label_for(const ModelRecord& planned, std::span<const StoredModel> models) {
    QString renewed;
    for (const StoredModel& model : models)
        if (model.is_renewable() && is_trained_alike(model, planned) && (renewed.isEmpty() || model.primary))
            renewed = model.label;
    return renewed.isEmpty() ? free_model_label(models, planned.method) : renewed;
}

StoredModel plan_model(Transaction& transaction, TrainRequest request) {
    const std::vector<StoredModel> models = stored_models(transaction);
    request.label = request.label.trimmed();
    if (const StoredModel* old = model_labelled(models, request.label)) {
        if (old->origin && old->earlier_rules)
            throw Error(earlier_model_text(*old));
        if (!old->is_renewable())
            throw Error(Tr::tr("The case has a model \"%1\" already, and it is up to date. Choose another name.")
                            .arg(request.label));
        if (request.method.isEmpty()) {
            Settings settings = old->settings;
            settings.insert(request.settings);
            request = {old->method, old->label, request.seed, settings};
        }
    }
    const Method& method = find_method(request.method);
    StoredModel planned{{.method = method.info().name,
                         .settings = resolve_settings(training_settings(method), request.settings),
                         .seed = request.seed,
                         .inputs_sha256 = training_sha256(transaction),
                         .rules = rules_version}};
    planned.environment = training_environment(planned.settings);
    planned.label = request.label.isEmpty() ? label_for(planned, models) : request.label;
    if (const StoredModel* old = model_labelled(models, planned.label))
        planned.number = old->number;
    return planned;
}

QJsonObject training_details(const ModelRecord& model) {
    return {{"model", model.label},
            {"method", model.method},
            {"settings", parse_stored_json(to_json(model.settings))},
            {"seed", QString::number(model.seed)},
            {"inputs_sha256", model.inputs_sha256},
            {"rules", model.rules},
            {"environment", model.environment}};
}

TrainResult run_training(Workspace& workspace, StoredModel model, std::vector<Document> documents,
                         const Progress& progress, const EpochWatcher& on_epochs) {
    TrainResult result;
    result.concerns = screen_documents(documents, progress.part(0, 0.06, Tr::tr("Screening")));
    std::erase_if(documents, [](const Document& document) { return document.role == Role::Questioned; });
    drop_spare_copies(documents, progress.part(0.06, 0.08));
    CheckpointKeeper checkpoints(workspace, LogAction::Train, model);
    Archive weights;
    bool used_copy = false;
    {
        TrainingWatch watch = checkpoints.watch(on_epochs);
        watch.encoder_copy = read_case(workspace, copy_of_missing_encoder, model, progress);
        used_copy = !watch.encoder_copy.entries.empty();
        auto [trained, validation] = CaseModel::train(find_method(model.method), model.settings, model.seed, documents,
                                                      progress.part(0.08, 0.95, Tr::tr("Training")), watch);
        documents = {};
        weights = trained.save();
        result.validation = std::move(validation);
    }
    const Progress saving = progress.part(0.95, 1, Tr::tr("Saving"));
    model.weights_sha256 = archive_sha256(weights);
    Validation& validation = result.validation;
    QStringList caveats;
    write_when_free(workspace, saving, [&](Transaction& transaction) {
        model.trained = transaction.time();
        checkpoints.clear(transaction);
        result.model = add_model(transaction, model, weights, validation, saving);
        caveats = caveats_of(transaction, model);
        QJsonObject details{{"model", model.label},
                            {"weights_sha256", model.weights_sha256},
                            {"primary", result.model.primary},
                            {"resumed", checkpoints.resumed()},
                            {"trials", validation.trials},
                            {"accuracy", validation.trials > 0 ? validation.accuracy.value : QJsonValue()}};
        if (used_copy)
            details["encoder_from_case"] = true;
        transaction.commit(LogAction::Train, details);
    });
    validation.not_covered = caveats + validation.not_covered;
    return result;
}

} // namespace

void require_two_writers(std::span<const Document> documents) {
    QSet<QString> candidates;
    for (const Document& document : documents)
        if (document.role == Role::Known)
            candidates.insert(document.author);
    require_rivals(candidates.values(), std::ranges::count(documents, Role::Reference, &Document::role) > 0);
}

TrainResult train_model(Workspace& workspace, const TrainRequest& request, const Progress& progress,
                        const EpochWatcher& on_epochs) {
    StoredModel planned;
    std::vector<Document> documents;
    {
        Transaction transaction = begin_writing(workspace);
        planned = plan_model(transaction, request);
        documents = load_documents(transaction, DocumentSet::Assigned, progress);
        require_two_writers(documents);
        transaction.commit({LogAction::Train, LogStage::Start}, training_details(planned));
    }
    TrainResult result;
    logging_failure(workspace, LogAction::Train, {{"model", planned.label}},
                    [&] { result = run_training(workspace, planned, std::move(documents), progress, on_epochs); });
    return result;
}

ModelRecord model_record(const Workspace& workspace, const QString& model) {
    return read_case(workspace, require_model, model);
}

Validation model_validation(const Workspace& workspace, const QString& model) {
    Transaction transaction = begin_reading(workspace);
    return stored_validation(transaction, require_model(transaction, model));
}

QStringList validation_caveats(const Workspace& workspace, const QString& model) {
    Transaction transaction = begin_reading(workspace);
    return caveats_of(transaction, require_model(transaction, model));
}

ModelInsides model_insides(const Workspace& workspace, const QString& model, const Progress& progress) {
    Transaction transaction = begin_reading(workspace);
    const StoredModel chosen = require_model(transaction, model);
    const CaseModel loaded = load_model(workspace, transaction, chosen, progress);
    ModelInsides insides{chosen, loaded.scorer().epochs()};
    for (int candidate = 0; candidate < loaded.candidates().size(); ++candidate)
        if (const QStringList features = loaded.scorer().features_of(candidate); !features.isEmpty())
            insides.candidates.push_back({loaded.candidates()[candidate], features});
    return insides;
}

void set_primary_model(Workspace& workspace, const QString& model) {
    Transaction transaction = begin_writing(workspace);
    const StoredModel chosen = require_model(transaction, model);
    if (chosen.primary)
        return;
    if (chosen.set_aside)
        throw Error(Tr::tr("The model \"%1\" is set aside. Bring it back first.").arg(chosen.label));
    const QString before = stored_details(transaction).primary_model;
    store_primary(transaction, chosen.label);
    transaction.commit(LogAction::Primary, {{"model", chosen.label}, {"before", before}});
}

} // namespace ductus

#include "core/casefile/details.h"
#include "core/evaluation/known_writing.h"
#include "core/methods/registry.h"
#include "core/workflow/analysis.h"
#include "core/workflow/json_forms.h"
#include "core/workflow/store.h"

#include <QSet>

namespace ductus {
namespace {

const StoredModel* model_labelled(std::span<const StoredModel> models, const QString& label) {
    const auto found = std::ranges::find(models, label, &StoredModel::label);
    return found == models.end() ? nullptr : &*found;
}

/// Training again as before renews the stale model, so that the primary one does not stay out of date.
QString label_for(const ModelRecord& planned, std::span<const StoredModel> models) {
    QString renewed;
    for (const StoredModel& model : models)
        if (model.stale && model.method == planned.method && model.settings == planned.settings &&
            model.seed == planned.seed && (renewed.isEmpty() || model.primary))
            renewed = model.label;
    QString label = planned.method;
    for (int suffix = 2; model_labelled(models, label); ++suffix)
        label = planned.method + u'-' + QString::number(suffix);
    return renewed.isEmpty() ? label : renewed;
}

StoredModel plan_model(Transaction& transaction, TrainRequest request) {
    const std::vector<StoredModel> models = stored_models(transaction);
    request.label = request.label.trimmed();
    if (const StoredModel* old = model_labelled(models, request.label)) {
        if (!old->stale)
            throw Error(Tr::tr("The case has a model \"%1\" already, and it is up to date. Choose another name.")
                            .arg(request.label));
        if (request.method.isEmpty()) {
            Settings settings = old->settings;
            settings.insert(request.settings);
            request = {old->method, old->label, request.seed != 0 ? request.seed : old->seed, settings};
        }
    }
    const Method& method = find_method(request.method);
    StoredModel planned{{.method = method.info().name,
                         .settings = resolve_settings(training_settings(method), request.settings),
                         .seed = request.seed,
                         .environment = run_environment(),
                         .inputs_sha256 = training_sha256(transaction)}};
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
            {"environment", model.environment}};
}

void store_primary(Transaction& transaction, const QString& label) {
    store_details(transaction, {stored_details(transaction).details, label});
}

ModelRecord keep_model(Workspace& workspace, StoredModel model, const Archive& weights, const Validation& validation,
                       const Progress& progress) {
    model.weights_sha256 = archive_sha256(weights);
    Transaction transaction = begin_writing(workspace);
    const std::vector<StoredModel> models = stored_models(transaction);
    if (model.number == 0 && model_labelled(models, model.label))
        throw Error(Tr::tr("Another run has stored a model \"%1\" meanwhile. Choose another name.").arg(model.label));
    model.trained = transaction.time();
    store_model(transaction, model, weights, to_json(validation), progress);
    if (models.empty())
        store_primary(transaction, model.label);
    ModelRecord kept = require_model(transaction, model.label);
    transaction.commit("train", {{"model", model.label},
                                 {"weights_sha256", model.weights_sha256},
                                 {"primary", kept.primary},
                                 {"trials", validation.trials},
                                 {"accuracy", validation.trials > 0 ? validation.accuracy.value : QJsonValue()}});
    return kept;
}

/// Before the run is logged, so that this slip leaves the case as it was.
void require_two_writers(std::span<const Document> documents) {
    QSet<QString> candidates;
    for (const Document& document : documents)
        if (document.role == Role::Known)
            candidates.insert(document.author);
    require_comparison(candidates.values(), std::ranges::count(documents, Role::Reference, &Document::role) > 0);
}

TrainResult run_training(Workspace& workspace, const StoredModel& planned, std::vector<Document> documents,
                         const Progress& progress) {
    TrainResult result;
    result.concerns = screen_documents(documents, progress.part(0, 0.06, Tr::tr("Screening")));
    std::erase_if(documents, [](const Document& document) { return document.role == Role::Questioned; });
    group_duplicates(documents, progress.part(0.06, 0.08));
    Archive weights;
    {
        auto [model, validation] = CaseModel::train(find_method(planned.method), planned.settings, planned.seed,
                                                    documents, progress.part(0.08, 0.95, Tr::tr("Training")));
        documents = {};
        weights = model.save();
        result.validation = std::move(validation);
    }
    result.model = keep_model(workspace, planned, weights, result.validation, progress.part(0.95, 1, Tr::tr("Saving")));
    return result;
}

} // namespace

TrainResult train_model(Workspace& workspace, const TrainRequest& request, const Progress& progress) {
    StoredModel planned;
    std::vector<Document> documents;
    {
        Transaction transaction = begin_writing(workspace);
        planned = plan_model(transaction, request);
        documents = load_documents(transaction, stored_documents(transaction, DocumentSet::Assigned), progress);
        require_two_writers(documents);
        transaction.commit("train-start", training_details(planned));
    }
    try {
        return run_training(workspace, planned, std::move(documents), progress);
    } catch (...) {
        const Outcome outcome = attempt([] { throw; });
        const bool cancelled = outcome.status == Outcome::Status::Cancelled;
        // If even this cannot be written, the run's own failure is the one to report; its start is in the log.
        attempt([&] {
            log_action(workspace, cancelled ? "train-cancelled" : "train-failed",
                       {{"model", planned.label}, {"message", outcome.message}});
        });
        throw;
    }
}

Validation model_validation(const Workspace& workspace, const QString& model) {
    Transaction transaction = begin_reading(workspace);
    auto validation = from_json<Validation>(load_validation(transaction, require_model(transaction, model)));
    for (const Validation::Confusion& cell : validation.confusion)
        for (const int candidate : {cell.author, cell.ranked_first})
            require_readable_result(candidate >= 0 && candidate < std::ssize(validation.candidates));
    return validation;
}

void set_primary_model(Workspace& workspace, const QString& model) {
    Transaction transaction = begin_writing(workspace);
    const StoredModel chosen = require_model(transaction, model);
    if (chosen.primary)
        return;
    const QString before = stored_details(transaction).primary_model;
    store_primary(transaction, chosen.label);
    transaction.commit("primary", {{"model", chosen.label}, {"before", before}});
}

} // namespace ductus

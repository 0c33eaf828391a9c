#include "core/workflow/report/reproduction/rebuild_models.h"

#include "core/casefile/archives.h"
#include "core/casefile/rewinding.h"
#include "core/casefile/seals.h"
#include "core/ingest/screening/screening.h"
#include "core/ingest/screening/spare_copies.h"
#include "core/json/results_json.h"
#include "core/methods/registry.h"
#include "core/workflow/models/model_store.h"
#include "core/workflow/private/selected_documents.h"
#include "core/workflow/report/reproduction/close_calls.h"
#include "core/workflow/report/reproduction/result_differences.h"
#include "core/workflow/report/reproduction/tolerances.h"

namespace ductus {
namespace {

constexpr std::size_t most_known_probes = 20;

struct RebuiltModel {
    Archive weights;
    Validation validation;
};

RebuiltModel train_afresh(const Workspace& view, const StoredModel& model, const Progress& progress) {
    std::vector<Document> documents = read_documents(view, DocumentSet::Training, progress);
    drop_spare_copies(documents, progress.part(0, 0.03));
    // No checkpoint is found or kept.
    const TrainingWatch watch{.encoder_copy = encoder_in(read_case(view, find_shared_parts, model.shared, progress))};
    auto [trained, validation] = CaseModel::train(find_method(model.method), model.settings, model.seed, documents,
                                                  progress.part(0.03, 1), watch);
    RebuiltModel rebuilt{trained.save(), std::move(validation)};
    // The case lacks the copy only if a later training has replaced the model.
    if (watch.encoder_copy.entries.empty() && !has_shared_parts(rebuilt.weights, model.shared))
        throw Error(
            Tr::tr("The case no longer holds this model's encoder, and the folder %1 has changed since the training.")
                .arg(encoder_folder(model.settings)));
    return rebuilt;
}

/// Every questioned document and a spread of the known ones, each claimed for one of the candidates.
std::vector<Document> probe_documents(Transaction& transaction, const QStringList& candidates,
                                      const Progress& progress) {
    std::vector<StoredDocument> chosen = stored_documents(transaction, DocumentSet::Questioned);
    const std::vector<StoredDocument> known = stored_documents(transaction, DocumentSet::Training);
    for (std::size_t i = 0; i < known.size(); i += known.size() / most_known_probes + 1)
        chosen.push_back(known[i]);
    for (qsizetype turn = 0; StoredDocument & document : chosen)
        document.claimed = candidates[turn++ % candidates.size()];
    return load_documents(transaction, std::move(chosen), progress);
}

/// Weights that are not the same to the bit are compared by what they conclude.
void compare_conclusions(const Workspace& view, const StoredModel& model, const CaseModel& rebuilt,
                         ResultDifferences& differences, double tolerance, const Progress& progress) {
    std::optional<CaseModel> stored;
    std::vector<Document> probes;
    {
        Transaction transaction = begin_reading(view);
        stored = CaseModel::load(load_weights(transaction, model, progress));
        probes = probe_documents(transaction, rebuilt.candidates(), progress);
    }
    const auto as_tree = [](const auto& value) { return parse_stored_json(to_json(value)); };
    differences.compare("candidates", as_tree(stored->candidates()), as_tree(rebuilt.candidates()));
    if (stored->candidates() != rebuilt.candidates())
        return;
    const auto compare_each = [&](const char* kind, const auto& conclude) {
        const auto by_stored = conclude(*stored, probes);
        const auto by_rebuilt = conclude(rebuilt, probes);
        for (std::size_t i = 0; i < probes.size(); ++i) {
            const QJsonValue before = as_tree(by_stored[i]);
            const QJsonValue fresh = as_tree(by_rebuilt[i]);
            const auto tipped = tipped_by_rounding(before, fresh, tolerance, [&](const Nudge& nudge) {
                return as_tree(conclude(rebuilt.nudged(nudge), std::span(&probes[i], 1)).front());
            });
            differences.compare(QString("%1(%2)").arg(kind, probes[i].id), before, tipped.value_or(fresh));
        }
    };
    compare_each("attribute", [&](const CaseModel& by, std::span<const Document> texts) {
        return by.attribute(texts, false, progress);
    });
    compare_each("verify",
                 [&](const CaseModel& by, std::span<const Document> texts) { return by.verify(texts, progress); });
}

} // namespace

Rebuilt reproduce_model(Workspace& view, const StoredModel& model, Reproduction& reproduction,
                        const Progress& progress) {
    const QString title = row_title("models", model.number, model.label);
    try {
        if (model.stale)
            throw Error(Tr::tr("It is stale: the documents that it was trained on have changed since."));
        if (model.earlier_rules && !model.origin)
            throw Error(earlier_rules_remark(model.rules));
        if (model.origin)
            throw Error(
                Tr::tr(
                    "It was loaded from the file \"%1\", and the case does not hold the texts that it was trained on.")
                    .arg(model.origin->file_name));
        const RebuiltModel rebuilt = train_afresh(view, model, progress.part(0, 0.95));
        const bool is_identical = archive_sha256(rebuilt.weights) == model.weights_sha256;
        const QString environment = training_environment(model.settings);
        const bool trained_elsewhere = model.environment != environment;
        const bool encoded_elsewhere = !is_identical && encodes_differently(model.environment, environment);
        if (!model.shared.empty())
            reproduction.environment = environment;
        const double tolerance =
            encoded_elsewhere ? widen_for_encoder(reproduction, model.environment) : reproduction.tolerance;
        ResultDifferences differences(reproduction, tolerance);
        const QJsonValue stored_validation = parse_stored_json(read_case(view, load_validation, model));
        const QJsonValue fresh_validation = parse_stored_json(to_json(rebuilt.validation));
        // Among hundreds of trials, some are always close enough for an encoder's rounding to move a count.
        const QString unconfirmed =
            encoded_elsewhere ? differences_in_words(stored_validation, fresh_validation, tolerance) : QString();
        if (unconfirmed.isEmpty())
            differences.compare("validation", stored_validation, fresh_validation);
        else
            reproduction.not_reproduced.push_back(
                {title,
                 Tr::tr("Its validation comes out differently here. The encoder's other arithmetic can tip a few "
                        "close trials, but explains no more, so judge by the size of the difference: %1")
                     .arg(unconfirmed)});
        const CaseModel loaded = CaseModel::load(rebuilt.weights);
        if (!is_identical && read_case(view, holds_weights, model.number))
            compare_conclusions(view, model, loaded, differences, tolerance, progress.silent());
        if (differences.record(title, trained_elsewhere ? Tr::tr("It was trained with: %1.").arg(model.environment)
                                                        : QString()) &&
            unconfirmed.isEmpty()) {
            ++reproduction.models.reproduced;
            reproduction.identical_models += is_identical ? 1 : 0;
        }
        view.store().loaded_models = {{model.weights_sha256, loaded}};
        reproduction.models_from_elsewhere += trained_elsewhere && !is_identical ? 1 : 0;
        return is_identical ? Rebuilt::ToTheBit : Rebuilt::Yes;
    } catch (const Error& error) {
        reproduction.not_reproduced.push_back({title, error.message()});
        return Rebuilt::No;
    }
}

QString earlier_rules_remark(int rules) {
    // The last release with each version of the rules.
    static const QStringList releases{"0.1.0"};
    return Tr::tr("It was made under earlier rules, so this version of Ductus cannot recompute it. Ductus %1 can, from "
                  "a copy of the case that no later version has written to.")
        .arg(releases.value(rules - first_rules_version));
}

} // namespace ductus

#include "core/casefile/models.h"

#include "core/casefile/archives.h"
#include "core/casefile/details.h"
#include "core/casefile/documents.h"
#include "core/casefile/former_rows.h"
#include "core/casefile/json_columns.h"
#include "core/casefile/notes.h"
#include "core/casefile/stored_rules.h"

namespace ductus {
namespace {

constexpr QLatin1String set_aside_note_kind("set-aside");

QByteArray origin_json(const ModelOrigin& origin) {
    return compact_object({{"case_title", origin.case_title},
                           {"case_reference", origin.case_reference},
                           {"label", origin.label},
                           {"texts", origin.texts},
                           {"file_name", origin.file_name},
                           {"file_sha256", origin.file_sha256},
                           {"loaded", origin.loaded}});
}

ModelOrigin origin_in(QByteArrayView json) {
    const QVariantMap fields = object_in(json);
    const auto text = [&](const char* name) { return fields[name].toString(); };
    return {text("case_title"), text("case_reference"), text("label"), fields["texts"].toInt(),
            text("file_name"),  text("file_sha256"),    text("loaded")};
}

QByteArray intact_column(Transaction& transaction, const StoredModel& model, const std::string& column) {
    transaction.require_intact("models", model.number);
    Query row = transaction.query("SELECT " + column + " FROM models WHERE number = ?", {model.number});
    row.next();
    return row.bytes(0).toByteArray();
}

} // namespace

std::vector<StoredModel> stored_models(Transaction& transaction) {
    const QString primary = stored_details(transaction).primary_model;
    const QString inputs = training_sha256(transaction);
    const std::vector<StoredNote> reasons = stored_notes(transaction, set_aside_note_kind);
    std::vector<StoredModel> models;
    Query row =
        transaction.query("SELECT number, label, method, settings, seed, trained, environment, inputs_sha256, "
                          "weights_sha256, origin, " +
                          added_column(transaction.database(), "models", "rules") + ", " +
                          added_column(transaction.database(), "models", "shared") + " FROM models ORDER BY number");
    while (row.next()) {
        StoredModel& model = models.emplace_back();
        model.number = row.integer(0);
        model.label = row.text(1);
        model.method = row.text(2);
        const QVariantMap settings = object_in(row.bytes(3));
        for (const QString& key : settings.keys())
            model.settings[key] = settings[key].toString();
        model.seed = row.text(4).toULongLong();
        model.trained = row.text(5);
        model.environment = row.text(6);
        model.inputs_sha256 = row.text(7);
        model.weights_sha256 = row.text(8);
        if (const auto reason = std::ranges::find(reasons, model.label, &StoredNote::name); reason != reasons.end())
            model.set_aside = QString::fromUtf8(reason->body);
        model.primary = model.label == primary && !model.set_aside;
        if (!row.bytes(9).isEmpty())
            model.origin = origin_in(row.bytes(9));
        model.stale = !model.origin && model.inputs_sha256 != inputs;
        model.rules = rules_in(row, 10);
        model.earlier_rules = model.rules < rules_version;
        model.shared = shared_parts_in(row.bytes(11));
    }
    return models;
}

void store_model(Transaction& transaction, const StoredModel& model, const Archive& weights,
                 const QByteArray& validation, const Progress& progress, const QByteArray& training_texts) {
    SharedParts shared_before;
    if (model.number != 0) {
        keep_former_row(transaction, "models", model.number);
        shared_before = shared_parts_in(intact_column(transaction, model, "shared"));
    }
    remove_archive(transaction, "models", model.number);
    Archive own = weights;
    const SharedParts shared = store_shared_parts(transaction, own, progress.part(0, 0.5));
    QJsonObject settings;
    for (const QString& key : model.settings.keys())
        settings[key] = model.settings[key];
    SqlValues values{model.label,
                     model.method,
                     compact_object(settings),
                     QString::number(model.seed),
                     model.trained,
                     model.environment,
                     model.inputs_sha256,
                     model.weights_sha256,
                     store_archive(transaction, own, progress.part(shared.empty() ? 0 : 0.5, 1)),
                     part_sizes(weights),
                     validation,
                     model.origin ? origin_json(*model.origin) : QByteArray(),
                     training_texts.toBase64(),
                     model.rules,
                     shared_parts_json(shared)};
    if (model.number == 0)
        transaction.add_row("models", transaction.next_number("models"), std::move(values));
    else
        transaction.replace_row("models", model.number, std::move(values));
    release_shared_parts(transaction, shared_before);
}

bool store_setting_aside(Transaction& transaction, const QString& label, const QString& reason) {
    return store_note(transaction, set_aside_note_kind, label, reason.toUtf8());
}

Archive load_weights(Transaction& transaction, const StoredModel& model, const Progress& progress) {
    return load_archive(transaction, "models", model.number, model.weights_sha256, progress, model.shared);
}

QByteArray load_validation(Transaction& transaction, const StoredModel& model) {
    return intact_column(transaction, model, "validation");
}

QByteArray load_training_texts(Transaction& transaction, const StoredModel& model) {
    return QByteArray::fromBase64(intact_column(transaction, model, "training_texts"));
}

} // namespace ductus

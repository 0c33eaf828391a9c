#include "core/casefile/models.h"

#include "core/base/parallel.h"
#include "core/base/sha256.h"
#include "core/casefile/blobs.h"
#include "core/casefile/details.h"
#include "core/casefile/documents.h"
#include "core/casefile/seals.h"

#include <QFileInfo>
#include <QJsonDocument>

#ifdef Q_OS_LINUX
#include <sys/mman.h>
#endif

namespace ductus {
namespace {

/// Each part of an archive starts a chunk, so that it can be read straight into place.
template <class Byte>
void append_chunks_of(std::span<Byte> part, std::vector<std::span<Byte>>& chunks) {
    for (std::size_t start = 0; start < part.size(); start += chunk_size)
        chunks.push_back(part.subspan(start, std::min<std::size_t>(chunk_size, part.size() - start)));
}

std::vector<std::span<const char>> archive_chunks(const Archive& archive) {
    std::vector<std::span<const char>> chunks;
    for (const auto& [name, bytes] : archive.entries)
        append_chunks_of(std::span(bytes.constData(), bytes.size()), chunks);
    return chunks;
}

QByteArray room_for_part(qint64 size) {
    QByteArray bytes(size, Qt::Uninitialized);
#ifdef Q_OS_LINUX
    // Faulting in small pages costs as much as reading the weights, and scoring jumps all over them.
    constexpr std::size_t huge_page = 2 << 20;
    void* start = bytes.data();
    if (std::size_t length = size; std::align(huge_page, huge_page, start, length))
        madvise(start, length - length % huge_page, MADV_HUGEPAGE);
#endif
    return bytes;
}

QByteArray compact_object(const QJsonObject& object) {
    return QJsonDocument(object).toJson(QJsonDocument::Compact);
}

QVariantMap object_in(QByteArrayView json) {
    return QJsonDocument::fromJson(json.toByteArray()).object().toVariantMap();
}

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

// A row that holds an archive has a `blob` and the sizes of its `parts`.

std::int64_t store_archive(Transaction& transaction, const Archive& archive, const Progress& progress) {
    const auto chunks = archive_chunks(archive);
    const std::int64_t blob = chunks.empty() ? 0 : new_blob(transaction);
    for (std::size_t i = 0; i < chunks.size(); ++i) {
        progress.report(double(i) / double(chunks.size()));
        append_chunk(transaction, blob, chunks[i]);
    }
    return blob;
}

QByteArray part_sizes(const Archive& archive) {
    QJsonObject parts;
    for (const auto& [name, bytes] : archive.entries)
        parts[name] = qint64(bytes.size());
    return compact_object(parts);
}

void remove_archive(Transaction& transaction, const std::string& table, std::int64_t number) {
    if (Query row = transaction.query("SELECT blob FROM " + table + " WHERE number = ?", {number}); row.next())
        remove_blob(transaction, row.integer(0));
}

Archive load_archive(Transaction& transaction, const std::string& table, std::int64_t number, const QString& sha256,
                     const Progress& progress) {
    transaction.require_intact(table, number);
    Query row = transaction.query("SELECT blob, parts, * FROM " + table + " WHERE number = ?", {number});
    row.next();
    constexpr int name_column = 4;
    const QVariantMap parts = object_in(row.bytes(1));
    qint64 room = QFileInfo(transaction.database().path()).size();
    Archive archive;
    std::vector<std::span<char>> chunks;
    for (const QString& name : parts.keys()) {
        const qint64 size = parts[name].toLongLong();
        transaction.database().require(size >= 0 && size <= room);
        room -= size;
        QByteArray& bytes = archive.entries[name] = room_for_part(size);
        append_chunks_of(std::span(bytes.data(), bytes.size()), chunks);
    }
    read_chunks_into(transaction, row.integer(0), chunks, progress);
    if (archive_sha256(archive) != sha256)
        throw Error(tampering(table, row.text(name_column)));
    return archive;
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
    std::vector<StoredModel> models;
    Query row = transaction.query("SELECT number, label, method, settings, seed, trained, environment, inputs_sha256, "
                                  "weights_sha256, origin FROM models ORDER BY number");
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
        model.primary = model.label == primary;
        if (!row.bytes(9).isEmpty())
            model.origin = origin_in(row.bytes(9));
        model.stale = !model.origin && model.inputs_sha256 != inputs;
    }
    return models;
}

QString archive_sha256(const Archive& archive) {
    // A hash of the chunks' hashes, so that all cores can work on one large part.
    const auto chunks = archive_chunks(archive);
    std::vector<QString> hashes(chunks.size());
    parallel_for(chunks.size(), {}, [&](std::size_t i) { hashes[i] = sha256(chunks[i]); });
    Sha256 hash;
    for (const auto& [name, bytes] : archive.entries)
        hash.add_field(name.toUtf8()).add_field(QByteArray::number(bytes.size()));
    for (const QString& chunk : hashes)
        hash.add_field(chunk.toLatin1());
    return hash.finish();
}

void store_model(Transaction& transaction, const StoredModel& model, const Archive& weights,
                 const QByteArray& validation, const Progress& progress, const QByteArray& training_texts) {
    remove_archive(transaction, "models", model.number);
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
                     store_archive(transaction, weights, progress),
                     part_sizes(weights),
                     validation,
                     model.origin ? origin_json(*model.origin) : QByteArray(),
                     training_texts.toBase64()};
    if (model.number == 0)
        transaction.add_row("models", transaction.next_number("models"), std::move(values));
    else
        transaction.replace_row("models", model.number, std::move(values));
}

Archive load_weights(Transaction& transaction, const StoredModel& model, const Progress& progress) {
    return load_archive(transaction, "models", model.number, model.weights_sha256, progress);
}

QByteArray load_validation(Transaction& transaction, const StoredModel& model) {
    return intact_column(transaction, model, "validation");
}

QByteArray load_training_texts(Transaction& transaction, const StoredModel& model) {
    return QByteArray::fromBase64(intact_column(transaction, model, "training_texts"));
}

std::vector<StoredCheckpoint> stored_checkpoints(Transaction& transaction) {
    std::vector<StoredCheckpoint> checkpoints;
    Query row = transaction.query("SELECT number, network, run, kept, state_sha256 FROM checkpoints ORDER BY number");
    while (row.next())
        checkpoints.push_back({row.integer(0), row.text(1), row.bytes(2).toByteArray(), row.text(3), row.text(4)});
    return checkpoints;
}

void store_checkpoint(Transaction& transaction, const QString& name, const StoredCheckpoint& checkpoint,
                      const Archive& state) {
    for (const StoredCheckpoint& old : stored_checkpoints(transaction))
        if (old.network == checkpoint.network)
            remove_checkpoint(transaction, old.number);
    transaction.add_row("checkpoints", transaction.next_number("checkpoints"),
                        {name, checkpoint.network, checkpoint.run, transaction.time(), checkpoint.state_sha256,
                         store_archive(transaction, state, {}), part_sizes(state)});
}

Archive load_checkpoint(Transaction& transaction, const StoredCheckpoint& checkpoint) {
    return load_archive(transaction, "checkpoints", checkpoint.number, checkpoint.state_sha256, {});
}

void remove_checkpoint(Transaction& transaction, std::int64_t number) {
    // An altered row could name the blob of an exhibit.
    if (attempt([&] { transaction.require_intact("checkpoints", number); }).status == Outcome::Status::Done)
        remove_archive(transaction, "checkpoints", number);
    transaction.remove_row("checkpoints", number);
}

} // namespace ductus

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

} // namespace

std::vector<StoredModel> stored_models(Transaction& transaction) {
    const QString primary = stored_details(transaction).primary_model;
    const QString inputs = training_sha256(transaction);
    std::vector<StoredModel> models;
    Query row = transaction.query("SELECT number, label, method, settings, seed, trained, environment, inputs_sha256, "
                                  "weights_sha256 FROM models ORDER BY number");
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
        model.stale = model.inputs_sha256 != inputs;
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
                 const QByteArray& validation, const Progress& progress) {
    if (Query old = transaction.query("SELECT blob FROM models WHERE number = ?", {model.number}); old.next())
        remove_blob(transaction, old.integer(0));
    const auto chunks = archive_chunks(weights);
    const std::int64_t blob = chunks.empty() ? 0 : new_blob(transaction);
    for (std::size_t i = 0; i < chunks.size(); ++i) {
        progress.report(double(i) / double(chunks.size()));
        append_chunk(transaction, blob, chunks[i]);
    }
    QJsonObject settings;
    for (const QString& key : model.settings.keys())
        settings[key] = model.settings[key];
    QJsonObject parts;
    for (const auto& [name, bytes] : weights.entries)
        parts[name] = qint64(bytes.size());
    SqlValues values{model.label,
                     model.method,
                     compact_object(settings),
                     QString::number(model.seed),
                     model.trained,
                     model.environment,
                     model.inputs_sha256,
                     model.weights_sha256,
                     blob,
                     compact_object(parts),
                     validation};
    if (model.number == 0)
        transaction.add_row("models", transaction.next_number("models"), std::move(values));
    else
        transaction.replace_row("models", model.number, std::move(values));
}

Archive load_weights(Transaction& transaction, const StoredModel& model, const Progress& progress) {
    transaction.require_intact("models", model.number);
    Query row = transaction.query("SELECT blob, parts FROM models WHERE number = ?", {model.number});
    row.next();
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
    if (archive_sha256(archive) != model.weights_sha256)
        throw Error(tampering("models", model.label));
    return archive;
}

QByteArray load_validation(Transaction& transaction, const StoredModel& model) {
    transaction.require_intact("models", model.number);
    Query row = transaction.query("SELECT validation FROM models WHERE number = ?", {model.number});
    row.next();
    return row.bytes(0).toByteArray();
}

} // namespace ductus

#include "core/casefile/shared_parts.h"

#include "core/base/sha256.h"
#include "core/casefile/archives.h"
#include "core/casefile/blobs.h"
#include "core/casefile/json_columns.h"
#include "core/casefile/migrations.h"

namespace ductus {
namespace {

constexpr QLatin1String encoder_segment("/encoder/");

bool is_encoder_part(const std::pair<const QString, QByteArray>& entry) {
    return entry.first.contains(encoder_segment);
}

struct FoundPart {
    std::int64_t blob = 0;
    QByteArray bytes;
};

/// A damaged blob is passed over, so that a new model does not inherit the damage.
std::optional<FoundPart> find_intact_part(Transaction& transaction, const std::multimap<QString, std::int64_t>& blobs,
                                          const QString& hash, const Progress& progress) {
    for (auto [stored, end] = blobs.equal_range(hash); stored != end; ++stored) {
        FoundPart found{stored->second};
        read_chunks(transaction, found.blob, [&](QByteArrayView chunk) {
            progress.check();
            found.bytes.append(chunk);
        });
        if (sha256(found.bytes) == hash)
            return found;
    }
    return std::nullopt;
}

} // namespace

Archive encoder_in(const Archive& weights) {
    const auto first = std::ranges::find_if(weights.entries, is_encoder_part);
    if (first == weights.entries.end())
        return {};
    return weights.archive(first->first.first(first->first.indexOf(encoder_segment) + encoder_segment.size() - 1));
}

SharedParts store_shared_parts(Transaction& transaction, Archive& weights, const Progress& progress) {
    const std::multimap<QString, std::int64_t> blobs = shared_blobs(transaction);
    const auto count = std::size_t(std::ranges::count_if(weights.entries, is_encoder_part));
    SharedParts parts;
    for (const auto& entry : weights.entries) {
        if (!is_encoder_part(entry))
            continue;
        const Progress step = progress.step(parts.size(), count);
        const QString hash = sha256(entry.second);
        const std::optional<FoundPart> found = find_intact_part(transaction, blobs, hash, step);
        parts[entry.first] = {hash, found ? found->blob : store_archive(transaction, Archive{{entry}}, step)};
    }
    std::erase_if(weights.entries, is_encoder_part);
    return parts;
}

void release_shared_parts(Transaction& transaction, const SharedParts& parts) {
    const std::multimap<QString, std::int64_t> blobs = shared_blobs(transaction);
    for (const auto& part : parts)
        if (std::ranges::none_of(blobs, [&](const auto& used) { return used.second == part.second.blob; }))
            remove_blob(transaction, part.second.blob);
}

Archive find_shared_parts(Transaction& transaction, const SharedParts& parts, const Progress& progress) {
    const std::multimap<QString, std::int64_t> blobs = shared_blobs(transaction);
    Archive archive;
    for (const auto& [name, part] : parts) {
        std::optional<FoundPart> found = find_intact_part(transaction, blobs, part.sha256, progress);
        if (!found)
            return {};
        archive.entries[name] = std::move(found->bytes);
    }
    return archive;
}

bool has_shared_parts(const Archive& weights, const SharedParts& parts) {
    return std::ranges::count_if(weights.entries, is_encoder_part) == std::ssize(parts) &&
           std::ranges::all_of(parts, [&](const auto& part) {
               const auto entry = weights.entries.find(part.first);
               return entry != weights.entries.end() && sha256(entry->second) == part.second.sha256;
           });
}

std::multimap<QString, std::int64_t> shared_blobs(Transaction& transaction) {
    std::multimap<QString, std::int64_t> blobs;
    // The file's own table: in an earlier state of the case, a model may name blobs that are gone.
    Query row = transaction.query("SELECT " + added_column(transaction.database(), "models", "shared") +
                                  " FROM main.models ORDER BY number");
    while (row.next())
        for (const auto& [name, part] : shared_parts_in(row.bytes(0)))
            blobs.emplace(part.sha256, part.blob);
    return blobs;
}

QByteArray shared_parts_json(const SharedParts& parts) {
    QJsonObject json;
    for (const auto& [name, part] : parts)
        json[name] = QJsonObject{{"sha256", part.sha256}, {"blob", qint64(part.blob)}};
    return compact_object(json);
}

SharedParts shared_parts_in(QByteArrayView json) {
    const QVariantMap stored = object_in(json);
    SharedParts parts;
    for (auto part = stored.begin(); part != stored.end(); ++part) {
        const QVariantMap fields = part->toMap();
        parts[part.key()] = {fields["sha256"].toString(), fields["blob"].toLongLong()};
    }
    return parts;
}

} // namespace ductus

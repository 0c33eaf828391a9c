#include "core/base/archive.h"

#include <QCborArray>
#include <QCborValue>

#include <bit>

namespace ductus {

static_assert(std::endian::native == std::endian::little, "archives are stored as they lie in memory");

void Archive::put_strings(const QString& name, const QStringList& strings) {
    entries[name] = QCborArray::fromStringList(strings).toCborValue().toCbor();
}

void Archive::put_archive(const QString& name, const Archive& inner) {
    for (const auto& [key, stored] : inner.entries)
        entries[name + u'/' + key] = stored;
}

QStringList Archive::strings(const QString& name) const {
    QCborParserError status;
    const QCborValue stored = QCborValue::fromCbor(bytes(name), &status);
    require(status.error == QCborError::NoError && stored.isArray(), name);
    return stored.toVariant().toStringList();
}

Archive Archive::archive(const QString& name) const {
    Archive inner;
    const QString prefix = name + u'/';
    for (const auto& [key, stored] : entries)
        if (key.startsWith(prefix))
            inner.entries[key.sliced(prefix.size())] = stored;
    return inner;
}

void Archive::require(bool sound, const QString& name) {
    if (!sound)
        throw Error(Tr::tr("The stored model is damaged (its part \"%1\"). Train it again.").arg(name));
}

const QByteArray& Archive::bytes(const QString& name) const {
    const auto entry = entries.find(name);
    require(entry != entries.end(), name);
    return entry->second;
}

} // namespace ductus

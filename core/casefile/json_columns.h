#pragma once

#include <QJsonDocument>
#include <QJsonObject>

namespace ductus {

inline QByteArray compact_object(const QJsonObject& object) {
    return QJsonDocument(object).toJson(QJsonDocument::Compact);
}

inline QVariantMap object_in(QByteArrayView json) {
    return QJsonDocument::fromJson(json.toByteArray()).object().toVariantMap();
}

} // namespace ductus

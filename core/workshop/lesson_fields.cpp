#include "core/workshop/lesson_fields.h"

#include "core/base/error.h"

#include <QJsonArray>

namespace ductus {

LessonFields::LessonFields(const QJsonValue& object, QString place, const QStringList& known)
    : object_(object.toObject()), place_(std::move(place)) {
    if (!object.isObject())
        throw Error(Tr::tr("%1 must be an object, in { and }.").arg(place_));
    for (const QString& field : object_.keys())
        if (!known.contains(field))
            throw Error(
                Tr::tr("%1: there is no field \"%2\". The fields are: %3.").arg(place_, field, known.join(", ")));
}

void LessonFields::require(bool holds, const QString& field, const QString& rule) const {
    if (!holds)
        throw Error(Tr::tr("%1: %2").arg(place_, rule.arg(field)));
}

QString LessonFields::text(const QString& field) const {
    require(!has(field) || raw(field).isString(), field, Tr::tr("\"%1\" must be a text in quotes."));
    return raw(field).toString();
}

QString LessonFields::required_text(const QString& field) const {
    require(!text(field).trimmed().isEmpty(), field, Tr::tr("\"%1\" is missing or empty."));
    return text(field);
}

QStringList LessonFields::texts(const QString& field) const {
    const QJsonArray values = raw(field).toArray();
    require(!has(field) || (raw(field).isArray() && std::all_of(values.begin(), values.end(),
                                                                [](const QJsonValue& one) { return one.isString(); })),
            field, Tr::tr("\"%1\" must be a list of texts, such as [\"a\", \"b\"]."));
    return raw(field).toVariant().toStringList();
}

QMap<QString, QString> LessonFields::texts_by_name(const QString& field) const {
    const QString rule = Tr::tr("\"%1\" must give a text for each name, such as {\"a\": \"b\"}.");
    require(!has(field) || raw(field).isObject(), field, rule);
    const QJsonObject values = raw(field).toObject();
    QMap<QString, QString> texts;
    for (const QString& name : values.keys()) {
        require(values[name].isString() || values[name].isDouble(), field, rule);
        texts.insert(name, values[name].toVariant().toString());
    }
    return texts;
}

bool LessonFields::flag(const QString& field) const {
    require(!has(field) || raw(field).isBool(), field, Tr::tr("\"%1\" must be true or false, with no quotes."));
    return raw(field).toBool();
}

std::optional<double> LessonFields::share(const QString& field) const {
    if (!has(field))
        return std::nullopt;
    const double value = raw(field).toDouble(-1);
    require(value >= 0 && value <= 1, field, Tr::tr("\"%1\" must be a number from 0 to 1."));
    return value;
}

std::optional<int> LessonFields::whole_number(const QString& field, int least, int most) const {
    if (!has(field))
        return std::nullopt;
    const int value = raw(field).toInt(least - 1);
    require(value >= least && value <= most, field,
            Tr::tr("\"%3\" must be a whole number from %1 to %2.").arg(least).arg(most));
    return value;
}

std::optional<int> LessonFields::choice(const QString& field, const QStringList& choices) const {
    if (!has(field))
        return std::nullopt;
    const auto index = int(choices.indexOf(raw(field).toString()));
    require(index >= 0, field, Tr::tr("\"%2\" must be one of: %1.").arg(choices.join(", ")));
    return index;
}

} // namespace ductus

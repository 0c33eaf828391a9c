#pragma once

#include <QJsonObject>
#include <QMap>
#include <QStringList>

#include <optional>

namespace ductus {

/// One JSON object of a lesson, read strictly: people type these, and a slip must not pass for a default. Each fault is
/// an Error that names the place and the field.
class LessonFields {
public:
    /// `known` are the fields that it may have.
    LessonFields(const QJsonValue& object, QString place, const QStringList& known);

    bool has(const QString& field) const { return object_.contains(field); }
    QJsonValue raw(const QString& field) const { return object_[field]; }
    const QString& place() const { return place_; }

    // A field that is missing gives an empty value.
    QString text(const QString& field) const;
    QString required_text(const QString& field) const;
    QStringList texts(const QString& field) const;
    QMap<QString, QString> texts_by_name(const QString& field) const;
    bool flag(const QString& field) const;
    std::optional<double> share(const QString& field) const;
    std::optional<int> whole_number(const QString& field, int least, int most) const;
    /// An index into `choices`.
    std::optional<int> choice(const QString& field, const QStringList& choices) const;

    /// `rule` is a sentence whose one open placeholder is for the field.
    void require(bool holds, const QString& field, const QString& rule) const;

private:
    QJsonObject object_;
    QString place_;
};

} // namespace ductus

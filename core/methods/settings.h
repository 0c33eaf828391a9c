#pragma once

#include <QMap>
#include <QStringList>

#include <span>

namespace ductus {

/// Describes one setting, for the form, `ductus methods` and the report.
struct SettingInfo {
    /// A File or a Folder is a path, or empty for none. It is read in training only.
    enum class Type { Integer, Real, Choice, File, Folder };

    QString key;
    QString label;
    QString help;
    Type type = Type::Real;
    QString default_value;
    double minimum = 0;
    double maximum = 0;
    QStringList choices;

    bool is_path() const { return type == Type::File || type == Type::Folder; }
};

/// The first choice is the default.
SettingInfo choice_setting(const QString& key, const QString& label, const QString& help, const QStringList& choices);
SettingInfo integer_setting(const QString& key, const QString& label, const QString& help, int usual, int minimum,
                            int maximum);
SettingInfo real_setting(const QString& key, const QString& label, const QString& help, double usual, double minimum,
                         double maximum);

/// Values by key, as typed. Once resolved they are complete and valid, so `settings["x"].toInt()` is safe.
using Settings = QMap<QString, QString>;

/// Checks `given` and fills in the defaults. Throws an Error that names an unknown key or a value out of range.
Settings resolve_settings(std::span<const SettingInfo> described, const Settings& given);

} // namespace ductus

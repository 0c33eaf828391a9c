#pragma once

#include "core/base/document.h"

#include <QFile>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

#include <span>

namespace ductus::testing {

/// A folder for one test's files.
class Scratch {
public:
    QString path(const QString& name) const { return folder_.filePath(name); }

    /// Creates or replaces the file, and any folders above it; returns its path.
    QString write(const QString& name, const QByteArray& bytes) const {
        QDir().mkpath(QFileInfo(path(name)).path());
        QFile file(path(name));
        if (!file.open(QFile::WriteOnly) || file.write(bytes) != bytes.size())
            qFatal("cannot write %s", qPrintable(name));
        return path(name);
    }

    QString write_json_lines(const QString& name, std::span<const Document> documents) const {
        QByteArray lines;
        for (const Document& document : documents) {
            const QJsonObject fields{{"id", document.id},         {"role", role_key(document.role)},
                                     {"author", document.author}, {"group", document.group},
                                     {"date", document.date},     {"claimed", document.claimed},
                                     {"text", document.text}};
            lines += QJsonDocument(fields).toJson(QJsonDocument::Compact) + '\n';
        }
        return write(name, lines);
    }

    /// Empty if there is no such file.
    QByteArray read(const QString& name) const {
        QFile file(path(name));
        return file.open(QFile::ReadOnly) ? file.readAll() : QByteArray();
    }

private:
    QTemporaryDir folder_;
};

} // namespace ductus::testing

#pragma once

#include "core/base/error.h"

#include <QDir>
#include <QJsonObject>

namespace ductus {

/// The files of a Hugging Face folder. Every failure throws an Error that names the file.
class FolderFiles {
public:
    /// Goes on to where the transformer's own files lie: from a model's folder in the Hugging Face cache to its
    /// snapshot, and from a sentence-transformers folder to its first module.
    explicit FolderFiles(const QString& path);

    /// Throws if a link or a placeholder stands where the file should be.
    bool has(const QString& name) const;
    QString path(const QString& name) const { return folder_.filePath(name); }

    QJsonObject json(const QString& name) const;
    QJsonObject json_if_any(const QString& name) const { return has(name) ? json(name) : QJsonObject(); }
    QStringList lines(const QString& name) const;

    /// What `parse` makes of the bytes. Its Error need give only the cause.
    template <class Parse>
    auto parsed(const QString& name, const Parse& parse) const {
        const QByteArray content = bytes(name);
        try {
            return parse(content);
        } catch (const Error& error) {
            refuse(name, error.message());
        }
    }

    /// `fault` is a sentence.
    [[noreturn]] void refuse(const QString& name, const QString& fault) const;

private:
    QByteArray bytes(const QString& name) const;
    void enter_snapshot();
    void enter_first_module();
    /// `source` is the file that names it.
    void enter(const QString& subfolder, const QString& source);

    QDir folder_;
};

} // namespace ductus

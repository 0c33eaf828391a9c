#include "core/methods/hybrid/encoder/folder_files.h"

#include "core/base/error.h"

#include <QJsonDocument>
#include <QStringDecoder>

namespace ductus {

FolderFiles::FolderFiles(const QString& path) : folder_(path) {
    if (!folder_.exists())
        throw Error(Tr::tr("There is no folder %1. The encoder is a folder on this computer that holds config.json, "
                           "model.safetensors and the tokenizer's files.")
                        .arg(path));
}

void FolderFiles::refuse(const QString& name, const QString& fault) const {
    throw Error(Tr::tr("Cannot use %1. %2").arg(path(name), fault));
}

QByteArray FolderFiles::bytes(const QString& name) const {
    constexpr int most_megabytes = 64;
    if (!has(name))
        refuse(name, Tr::tr("There is no such file."));
    QFile file(path(name));
    if (!file.open(QFile::ReadOnly))
        refuse(name, file.errorString() + u'.');
    if (file.size() > most_megabytes * 1'000'000)
        refuse(name, Tr::tr("It is larger than %1 MB.").arg(most_megabytes));
    return file.readAll();
}

QJsonObject FolderFiles::json(const QString& name) const {
    const QJsonDocument document = QJsonDocument::fromJson(bytes(name));
    if (!document.isObject())
        refuse(name, Tr::tr("It is not a JSON object in UTF-8."));
    return document.object();
}

QStringList FolderFiles::lines(const QString& name) const {
    QStringDecoder decode(QStringDecoder::Utf8);
    QString text = decode(bytes(name));
    if (decode.hasError() || text.contains(QChar::Null))
        refuse(name, Tr::tr("It is not text in UTF-8."));
    QStringList lines = text.replace("\r\n", "\n").replace(u'\r', u'\n').split(u'\n');
    while (!lines.isEmpty() && lines.back().isEmpty())
        lines.removeLast();
    return lines;
}

} // namespace ductus

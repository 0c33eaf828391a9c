#include "core/methods/setting_files.h"

#include "core/base/error.h"

#include <QFileInfo>
#include <QStringDecoder>

namespace ductus {

QByteArray read_small_file(const QString& path, int most_mebibytes) {
    QFile file(path);
    if (!QFileInfo(path).isFile())
        throw Error(Tr::tr("There is no such file."));
    if (file.size() > qint64(most_mebibytes) << 20)
        throw Error(Tr::tr("It is larger than %1 MB.").arg(most_mebibytes));
    QByteArray bytes = file.open(QFile::ReadOnly) ? file.readAll() : QByteArray();
    if (file.error() != QFile::NoError)
        throw Error(file.errorString() + u'.');
    return bytes;
}

QStringList decoded_lines(const QByteArray& bytes) {
    QStringDecoder decode(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8));
    QString text = decode(bytes);
    if (decode.hasError() || text.contains(QChar::Null))
        throw Error(Tr::tr("It is not text in UTF-8. Save it as UTF-8."));
    QStringList lines = text.replace("\r\n", "\n").replace(u'\r', u'\n').split(u'\n');
    while (!lines.isEmpty() && lines.back().isEmpty())
        lines.removeLast();
    return lines;
}

} // namespace ductus

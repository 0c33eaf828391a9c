#include "core/ingest/corpora/pan_answers.h"

#include "core/base/error.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QSaveFile>

namespace ductus {
namespace {

/// The problem's name becomes part of a file name, so it may hold nothing that leads elsewhere.
QString pan_problem_of(const QString& document) {
    static const QRegularExpression id(R"(\A([\w. -]+)/[^/]+\z)", QRegularExpression::UseUnicodePropertiesOption);
    const QRegularExpressionMatch match = id.match(document);
    if (!match.hasMatch())
        throw Error(Tr::tr("The document \"%1\" does not come from a PAN problem.").arg(document));
    return match.captured(1);
}

QString write_pan_file(const QString& folder, const QString& name, const QByteArray& bytes) {
    QDir().mkpath(folder);
    QSaveFile file(QDir(folder).filePath(name));
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.commit())
        throw Error(Tr::tr("%1 cannot be written: %2.").arg(file.fileName(), file.errorString()));
    return file.fileName();
}

} // namespace

QStringList write_pan_attributions(const QString& folder, std::span<const PanAttributionAnswer> answers) {
    std::map<QString, QJsonArray> problems;
    for (const auto& [document, author] : answers) {
        const QString problem = pan_problem_of(document);
        // Another problem's candidate is none of this one's.
        const QString candidate = author.startsWith(problem + u'/') ? author.section(u'/', 1) : author;
        const bool named = !candidate.isEmpty() && !candidate.contains(u'/');
        problems[problem].append(QJsonObject{{"unknown-text", document.section(u'/', 1) + ".txt"},
                                             {"predicted-author", named ? candidate : "<UNK>"}});
    }
    QStringList paths;
    for (const auto& [problem, list] : problems)
        paths += write_pan_file(folder, "answers-" + problem + ".json", QJsonDocument(list).toJson());
    return paths;
}

QStringList write_pan_verifications(const QString& folder, std::span<const PanVerificationAnswer> answers) {
    QByteArray plain;
    QByteArray lines;
    for (const auto& [document, same_author] : answers) {
        const QString problem = pan_problem_of(document);
        plain += problem.toUtf8() + ' ' + QByteArray::number(same_author, 'f', 6) + '\n';
        lines +=
            QJsonDocument(QJsonObject{{"id", problem}, {"value", same_author}}).toJson(QJsonDocument::Compact) + '\n';
    }
    return {write_pan_file(folder, "answers.txt", plain), write_pan_file(folder, "answers.jsonl", lines)};
}

} // namespace ductus

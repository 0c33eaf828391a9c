#include "core/ingest/corpora/pan_answers.h"

#include "core/base/error.h"
#include "core/base/new_file.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

#include <deque>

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

/// All of them, or none.
QStringList write_pan_files(const QString& folder, const std::vector<std::pair<QString, QByteArray>>& contents) {
    QDir().mkpath(folder);
    QStringList paths;
    std::deque<NewFile> files;
    for (const auto& [name, bytes] : contents) {
        paths += QDir(folder).filePath(name);
        files.emplace_back(paths.back()).write(bytes);
        files.back().close();
    }
    for (NewFile& file : files)
        file.keep();
    return paths;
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
    std::vector<std::pair<QString, QByteArray>> files;
    files.reserve(problems.size());
    for (const auto& [problem, list] : problems)
        files.emplace_back("answers-" + problem + ".json", QJsonDocument(list).toJson());
    return write_pan_files(folder, files);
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
    return write_pan_files(folder, {{"answers.txt", plain}, {"answers.jsonl", lines}});
}

} // namespace ductus

#pragma once

#include "core/base/document.h"
#include "tests/support/test.h"

#include <QFile>
#include <QJsonDocument>
#include <QJsonObject>

namespace ductus::testing {

/// The known texts of the sample case: twelve English notes by each of five writers, writer by writer.
inline std::vector<Document> sample_writers_texts() {
    QFile file(source_path("resources/sample/known.jsonl"));
    if (!file.open(QIODevice::ReadOnly))
        qFatal("The sample case's known texts cannot be read.");
    std::vector<Document> documents;
    while (!file.atEnd()) {
        const QJsonObject row = QJsonDocument::fromJson(file.readLine()).object();
        documents.push_back({.id = row["id"].toString(),
                             .role = Role::Known,
                             .author = row["author"].toString(),
                             .text = row["text"].toString()});
    }
    std::ranges::stable_sort(documents, {}, &Document::author);
    return documents;
}

} // namespace ductus::testing

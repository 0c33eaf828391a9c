#include "core/casefile/edits.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace ductus {

// The table has one row for each document that an edit touched. `edit` is the number of the edit's first row, and
// `earlier` lists the document's former values, or is empty if the edit made the document.

EditRecorder::EditRecorder(Transaction& transaction, QString description)
    : transaction_(transaction), description_(std::move(description)), edit_(transaction.next_number("edits")) {}

void EditRecorder::update(const StoredDocument& document) {
    QJsonArray earlier;
    if (Query row = transaction_.query("SELECT * FROM documents WHERE number = ?", {document.number}); row.next())
        for (int column = 2; column < row.columns(); ++column)
            earlier.append(row.text(column));
    record(document.number, QJsonDocument(earlier).toJson(QJsonDocument::Compact));
    update_document(transaction_, document);
}

void EditRecorder::add(const StoredDocument& document, const QByteArray& utf8) {
    record(store_document(transaction_, document, utf8), {});
}

void EditRecorder::record(std::int64_t document, const QByteArray& earlier) {
    transaction_.add_row("edits", transaction_.next_number("edits"), {description_, document, edit_, earlier});
}

std::vector<EditStep> stored_edit_steps(Transaction& transaction) {
    std::vector<EditStep> steps;
    for (Query row = transaction.query("SELECT edit, document, earlier FROM edits ORDER BY number"); row.next();) {
        EditStep& step = steps.emplace_back(EditStep{row.integer(0), row.integer(1)});
        if (const QStringList earlier = QJsonDocument::fromJson(row.bytes(2).toByteArray()).toVariant().toStringList();
            !earlier.isEmpty())
            step.earlier = document_from_values(step.document, earlier);
    }
    return steps;
}

QString last_edit_description(Transaction& transaction) {
    Query row = transaction.query("SELECT description FROM edits ORDER BY number DESC LIMIT 1");
    return row.next() ? row.text(0) : QString();
}

void revert_last_edit(Transaction& transaction, const Progress& progress) {
    for (bool more = true; more;) {
        progress.check();
        Query row = transaction.query("SELECT number, edit, document, earlier FROM edits ORDER BY number DESC LIMIT 1");
        transaction.database().require(row.next());
        const std::int64_t number = row.integer(0);
        more = number != row.integer(1);
        transaction.require_intact("edits", number);
        SqlValues earlier;
        for (const QJsonValue value : QJsonDocument::fromJson(row.bytes(3).toByteArray()).array())
            earlier.emplace_back(value.toString());
        if (earlier.empty())
            transaction.remove_row("documents", row.integer(2));
        else
            transaction.replace_row("documents", row.integer(2), std::move(earlier));
        transaction.remove_row("edits", number);
    }
}

} // namespace ductus

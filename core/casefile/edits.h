#pragma once

#include "core/base/progress.h"
#include "core/casefile/documents.h"

namespace ductus {

/// Changes documents so that the change can be undone as a whole.
class EditRecorder {
public:
    EditRecorder(Transaction& transaction, QString description);

    void update(const StoredDocument& document);
    void add(const StoredDocument& document, const QByteArray& utf8);

private:
    void record(std::int64_t document, const QByteArray& earlier);

    Transaction& transaction_;
    QString description_;
    std::int64_t edit_;
};

/// What one edit did to one document.
struct EditStep {
    /// The same for all steps of an edit.
    std::int64_t edit = 0;
    std::int64_t document = 0;
    /// None if the edit made the document.
    std::optional<StoredDocument> earlier;
};

/// Of the edits that have not been undone, in their order.
std::vector<EditStep> stored_edit_steps(Transaction& transaction);

/// Empty if no edit is left to undo.
QString last_edit_description(Transaction& transaction);
/// Restores the documents that the last edit changed, and removes those that it made.
void revert_last_edit(Transaction& transaction, const Progress& progress = {});

} // namespace ductus

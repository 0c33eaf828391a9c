#pragma once

#include "core/casefile/documents.h"
#include "core/casefile/models.h"
#include "core/workflow/workspace_store.h"

namespace ductus {

// What all the rooms of the workflow share.

// Both throw an Error if the case's records do not match its log: a row that is lost or altered would otherwise change
// results unnoticed.
Transaction begin_reading(const Workspace& workspace);
/// On a read-only case its first change, or its commit, throws an Error; findings alone are left out instead.
Transaction begin_writing(Workspace& workspace);

/// `read(transaction, arguments...)`, in a transaction of its own.
auto read_case(const Workspace& workspace, const auto& read, const auto&... arguments) {
    Transaction transaction = begin_reading(workspace);
    return read(transaction, arguments...);
}

/// For results that took long to make: it waits for a busy case until that is free or the job is cancelled. `write`
/// commits, and runs again if the case turns out to be busy before that has succeeded.
void write_when_free(Workspace& workspace, const Progress& progress, const std::function<void(Transaction&)>& write);

/// Logs an action that changes nothing else. On a read-only case it goes unlogged.
void log_action(Workspace& workspace, const LoggedAction& action, const QJsonObject& details);

/// Runs `work`. If it throws, logs `action` as cancelled or failed with `details`, and throws on.
void logging_failure(Workspace& workspace, LogAction action, QJsonObject details, const std::function<void()>& work);

/// The build, the processor and the thread count.
QString run_environment();
// The same, with the arithmetic of the model's encoder if it has one. That loads LibTorch, or throws an Error.
QString training_environment(const Settings& settings);
QString scoring_environment(const ModelRecord& model);
/// Those parts of such an environment on which an encoder's bits depend. Empty if it had no encoder.
QString encoder_arithmetic_in(const QString& environment);

/// The folder of the encoder that a training with these settings uses, or empty.
QString encoder_folder(const Settings& settings);

/// Throws an Error if the case has no such document.
StoredDocument require_document(Transaction& transaction, const QString& id);
/// Each once, in the order of `ids`. Throws an Error for one that is missing or withdrawn.
std::vector<StoredDocument> require_present_documents(Transaction& transaction, QStringList ids);
/// The documents with their texts and codes.
std::vector<Document> load_documents(Transaction& transaction, std::vector<StoredDocument> documents,
                                     const Progress& progress);
std::vector<Document> load_documents(Transaction& transaction, DocumentSet set, const Progress& progress);
/// Throws an Error if it is missing or withdrawn.
StoredDocument load_present_document(Transaction& transaction, const QString& id);

/// Counts the words of a new document and hashes its text, which it returns as UTF-8. Any thread may call it.
QByteArray measure_text(StoredDocument& document);
/// Lets a known or reference document with no author take its sender. False if a known one still has none.
bool settle_author(Document& document);

/// Makes ids that no document of the case has.
class FreeIds {
public:
    /// `wanted`, or else "wanted-2", "wanted-3" and so on.
    QString like(Transaction& transaction, const QString& wanted);

private:
    QHash<QString, int> last_suffix_;
};

/// An empty label means the primary model. Throws an Error that lists the models if there is no such one.
StoredModel require_model(Transaction& transaction, const QString& label);
CaseModel load_model(const Workspace& workspace, Transaction& transaction, const StoredModel& model,
                     const Progress& progress);

} // namespace ductus

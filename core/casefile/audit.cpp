#include "core/casefile/audit.h"

#include "core/casefile/checkpoints.h"
#include "core/casefile/documents.h"
#include "core/casefile/exhibits.h"
#include "core/casefile/models.h"
#include "core/casefile/schema.h"
#include "core/casefile/seals.h"

#include <set>
#include <unordered_map>

namespace ductus {
namespace {

bool is_sealed_table(std::string_view table) {
    return std::ranges::find(sealed_tables, table) != sealed_tables.end();
}

/// By its name if the case still has it, else by its number.
QString present_row_title(Transaction& transaction, std::string_view table, std::int64_t number) {
    Query row = transaction.query("SELECT * FROM " + std::string(table) + " WHERE number = ?", {number});
    return row_title(table, number, row.next() ? row.text(2) : QString());
}

class Audit {
public:
    Audit(Transaction& transaction, const Progress& progress, std::string_view ignored_table = {})
        : transaction_(transaction), progress_(progress), ignored_table_(ignored_table) {}

    /// Of one table with its indexes, or of the whole file. An index that disagrees with its table would show the
    /// analysis other rows than the hashes cover.
    void check_structure(const std::string& table = {}) {
        note_failure([&] {
            for (Query fault = transaction_.query("PRAGMA integrity_check(" + (table.empty() ? "10" : table) + ')');
                 fault.next();)
                if (fault.text(0) != "ok")
                    mismatches_ << Tr::tr("The file is damaged: %1.").arg(fault.text(0).simplified());
        });
    }

    void check_records() {
        note_failure([&] { replay_log(); });
        for (const char* table : sealed_tables)
            if (table != ignored_table_)
                note_failure([&] { check_rows(table); });
    }

    void check_contents() {
        progress_.report(0.4);
        note_failure([&] {
            for (const ExhibitRecord& exhibit : stored_exhibits(transaction_))
                note_failure(
                    [&] { read_exhibit(transaction_, exhibit.id, [&](QByteArrayView) { progress_.check(); }); });
        });
        progress_.report(0.6);
        note_failure([&] {
            for (StoredDocument& document : stored_documents(transaction_, DocumentSet::All))
                note_failure([&] {
                    load_text(transaction_, document);
                    document.text.clear();
                });
        });
        progress_.report(0.8);
        note_failure([&] {
            for (const StoredModel& model : stored_models(transaction_))
                note_failure([&] { load_weights(transaction_, model, progress_); });
        });
        note_failure([&] {
            for (const StoredCheckpoint& checkpoint : stored_checkpoints(transaction_))
                note_failure([&] { load_checkpoint(transaction_, checkpoint); });
        });
        note_failure([&] { check_for_strays(); });
    }

    QStringList mismatches() {
        mismatches_.removeDuplicates();
        return mismatches_;
    }

private:
    struct LoggedRow {
        std::string sha256;
        std::int64_t entry = 0;
    };

    void note_failure(const std::function<void()>& check) {
        progress_.check();
        try {
            check();
        } catch (const TamperedRow& row) {
            mismatches_ << row.mismatch;
        } catch (const Error& error) {
            mismatches_ << error.message();
        }
    }

    void replay_log() {
        QByteArray previous;
        std::int64_t last = 0;
        for (Query entry = transaction_.query("SELECT * FROM log ORDER BY number"); entry.next();) {
            progress_.check();
            const std::int64_t number = entry.integer(0);
            if (number <= last)
                mismatches_ << Tr::tr("Log entry %1 was added outside Ductus.").arg(number);
            else if (number - 1 > last)
                mismatches_ << Tr::tr("Log entry %1 was removed outside Ductus; the log goes on with entry %2.")
                                   .arg(last + 1)
                                   .arg(number);
            else if (row_sha256(previous, entry) != entry.bytes(1))
                mismatches_ << Tr::tr("Log entry %1 was changed outside Ductus, or the entry before it was replaced.")
                                   .arg(number);
            last = std::max(last, number);
            previous = entry.bytes(1).toByteArray();
            read_changes(number, entry.bytes(entry.columns() - 1), [&](const RowChange& change) { replay(change); });
        }
    }

    void replay(const RowChange& change) {
        if (!ignored_table_.empty() && change.table == ignored_table_)
            return;
        if (!is_sealed_table(change.table)) {
            mismatches_ << Tr::tr("Log entry %1 lists a change that cannot be read.").arg(change.entry);
            return;
        }
        auto& rows = logged_[std::string(change.table)];
        const auto logged = rows.extract(change.number);
        if (change.before != (logged ? std::string_view(logged.mapped().sha256) : no_row))
            mismatches_ << Tr::tr("%1: changed outside Ductus before log entry %2.")
                               .arg(present_row_title(transaction_, change.table, change.number),
                                    QString::number(change.entry));
        if (change.after != no_row)
            rows[change.number] = {std::string(change.after), change.entry};
    }

    void check_rows(const std::string& table) {
        auto& rows = logged_[table];
        for (Query row = transaction_.query("SELECT * FROM " + table); row.next();) {
            progress_.check();
            const auto logged = rows.extract(row.integer(0));
            if (!logged)
                mismatches_ << Tr::tr("%1: added outside Ductus, or its log entry was removed.")
                                   .arg(row_title(table, row.integer(0), row.text(2)));
            else if (QByteArrayView(logged.mapped().sha256) != row.bytes(1) || row_sha256(table, row) != row.bytes(1))
                mismatches_ << tampering(table, row.text(2), row.integer(0));
        }
        for (const auto& [number, logged] : std::map(rows.begin(), rows.end()))
            mismatches_ << Tr::tr("%1: stored by log entry %2, and removed outside Ductus.")
                               .arg(row_title(table, number, {}), QString::number(logged.entry));
    }

    /// No hash covers what no row refers to, so it could be used to hide something in a case.
    void check_for_strays() {
        for (Query text = transaction_.query("SELECT document FROM texts EXCEPT SELECT number FROM documents");
             text.next();)
            mismatches_ << Tr::tr("Text number %1 belongs to no document.").arg(text.integer(0));
        Query blob = transaction_.query("SELECT blob FROM chunks EXCEPT SELECT blob FROM exhibits EXCEPT SELECT blob "
                                        "FROM models EXCEPT SELECT blob FROM checkpoints");
        std::set<std::int64_t> shared;
        for (const auto& part : shared_blobs(transaction_))
            shared.insert(part.second);
        while (blob.next())
            if (!shared.contains(blob.integer(0)))
                mismatches_
                    << Tr::tr("Blob number %1 belongs to no exhibit, model or checkpoint.").arg(blob.integer(0));
    }

    Transaction& transaction_;
    Progress progress_;
    std::string_view ignored_table_;
    /// By table and number, what the log says of each row that has not been met yet.
    std::map<std::string, std::unordered_map<std::int64_t, LoggedRow>> logged_;
    QStringList mismatches_;
};

} // namespace

QStringList audit_records(Transaction& transaction) {
    // A damaged checkpoint is refused when it is read, and costs no more than the time to train again.
    Audit audit(transaction, {}, "checkpoints");
    audit.check_records();
    for (const char* table : sealed_tables)
        audit.check_structure(table);
    return audit.mismatches();
}

QStringList audit_case(Transaction& transaction, const Progress& progress) {
    Audit audit(transaction, progress);
    audit.check_structure();
    progress.report(0.2);
    audit.check_records();
    audit.check_contents();
    return audit.mismatches();
}

QStringList rows_changed_since(Transaction& transaction, std::int64_t entry) {
    QStringList titles;
    std::set<std::pair<std::string, std::int64_t>> met;
    read_changes_after(transaction, entry, [&](const RowChange& change) {
        if (met.emplace(change.table, change.number).second && change.before != no_row && is_sealed_table(change.table))
            titles << present_row_title(transaction, change.table, change.number);
    });
    return titles;
}

} // namespace ductus

#include "core/casefile/audit.h"

#include "core/casefile/documents.h"
#include "core/casefile/exhibits.h"
#include "core/casefile/models.h"
#include "core/casefile/schema.h"
#include "core/casefile/seals.h"

namespace ductus {
namespace {

class Audit {
public:
    Audit(Transaction& transaction, const Progress& progress) : transaction_(transaction), progress_(progress) {}

    QStringList run() {
        note_failure([&] { check_structure(); });
        progress_.report(0.2);
        note_failure([&] { replay_log(); });
        for (const char* table : sealed_tables)
            note_failure([&] { check_rows(table); });
        for (const auto& [row, hash] : logged_)
            mismatches_ << Tr::tr("Number %1 of the %2 was removed outside Ductus.")
                               .arg(QString::number(row.second), QString::fromUtf8(row.first));
        progress_.report(0.4);
        note_failure([&] { check_contents(); });
        mismatches_.removeDuplicates();
        return mismatches_;
    }

private:
    /// A table and a number.
    using RowKey = std::pair<QByteArray, qint64>;

    void note_failure(const std::function<void()>& check) {
        progress_.check();
        try {
            check();
        } catch (const Error& error) {
            mismatches_ << error.message();
        }
    }

    void check_structure() {
        // An index that disagrees with its table would show the analysis other rows than the hashes cover.
        for (Query fault = transaction_.query("PRAGMA integrity_check(10)"); fault.next();)
            if (fault.text(0) != "ok")
                mismatches_ << Tr::tr("The file is damaged: %1.").arg(fault.text(0));
    }

    void replay_log() {
        QByteArray previous;
        for (Query entry = transaction_.query("SELECT * FROM log ORDER BY number"); entry.next();) {
            progress_.check();
            if (row_sha256(previous, entry) != entry.bytes(1))
                mismatches_ << Tr::tr("The audit log is broken at entry %1: it was changed, or the entry before it was "
                                      "removed.")
                                   .arg(entry.integer(0));
            previous = entry.bytes(1).toByteArray();
            for (const QByteArray& change : entry.bytes(entry.columns() - 1).toByteArray().split('\n'))
                if (const QByteArrayList words = change.split(' '); words.size() == 4)
                    replay_change({words[0], words[1].toLongLong()}, words[2], words[3], entry.integer(0));
        }
    }

    void replay_change(const RowKey& row, const QByteArray& before, const QByteArray& after, std::int64_t entry) {
        const auto logged = logged_.extract(row);
        if (before != (logged ? logged.mapped() : QByteArray(no_row)))
            mismatches_ << Tr::tr("Number %1 of the %2 was changed outside Ductus before log entry %3.")
                               .arg(QString::number(row.second), QString::fromUtf8(row.first), QString::number(entry));
        if (after != no_row)
            logged_[row] = after;
    }

    void check_rows(const std::string& table) {
        for (Query row = transaction_.query("SELECT * FROM " + table); row.next();) {
            progress_.check();
            const auto logged = logged_.extract({QByteArray::fromStdString(table), row.integer(0)});
            if (!logged || logged.mapped() != row.bytes(1) || logged.mapped() != row_sha256(table, row))
                mismatches_ << tampering(table, row.text(2));
        }
    }

    void check_contents() {
        for (const ExhibitRecord& exhibit : stored_exhibits(transaction_))
            note_failure([&] { read_exhibit(transaction_, exhibit.id, [&](QByteArrayView) { progress_.check(); }); });
        progress_.report(0.6);
        for (StoredDocument& document : stored_documents(transaction_, DocumentSet::All))
            note_failure([&] {
                load_text(transaction_, document);
                document.text.clear();
            });
        progress_.report(0.8);
        for (const StoredModel& model : stored_models(transaction_))
            note_failure([&] { load_weights(transaction_, model, progress_); });
    }

    Transaction& transaction_;
    Progress progress_;
    /// The hash that the log gives each row that has not been met yet.
    std::map<RowKey, QByteArray> logged_;
    QStringList mismatches_;
};

} // namespace

std::vector<LogEntry> stored_log(Transaction& transaction) {
    std::vector<LogEntry> log;
    Query row = transaction.query("SELECT number, time, action, details, sha256 FROM log ORDER BY number");
    while (row.next())
        log.push_back({row.integer(0), row.text(1), row.text(2), row.text(3), row.text(4)});
    return log;
}

QStringList audit_case(Transaction& transaction, const Progress& progress) {
    return Audit(transaction, progress).run();
}

} // namespace ductus

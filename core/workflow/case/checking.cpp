#include "core/workflow/case/checking.h"

#include "core/base/first_few.h"
#include "core/casefile/audit.h"
#include "core/presentation/tables/cells.h"
#include "core/workflow/private/store.h"

#include <QRegularExpression>

namespace ductus {
namespace {

void locate_head(Transaction& transaction, const std::vector<LogEntry>& log, const QString& head, CheckResult& result) {
    auto entry = std::ranges::find(log, head, &LogEntry::sha256);
    if (entry == log.end()) {
        result.mismatches << Tr::tr(
                                 "No log entry has the hash %1. The log was rewritten or cut short, this is an older "
                                 "copy or another case, or the hash was copied wrongly.")
                                 .arg(head);
        return;
    }
    CheckResult::EarlierHead found{entry->number, entry->time, {}, rows_changed_since(transaction, entry->number)};
    while (++entry != log.end())
        found.later_actions << entry->action.spelling;
    result.earlier_head = std::move(found);
}

} // namespace

QString parse_head(const QString& copied) {
    static const QRegularExpression pattern("^[0-9a-f]{64}$");
    QString head = copied.simplified().remove(u' ').toLower();
    if (!pattern.match(head).hasMatch())
        throw Error(
            Tr::tr("\"%1\" is not the hash of a log entry, which has 64 hexadecimal digits.").arg(copied.left(100)));
    return head;
}

CheckResult check_case(const Workspace& workspace, const Progress& progress, const QString& head) {
    Transaction transaction(*workspace.store().file);
    // Takes the read lock now, or a busy case would be listed as a changed one.
    transaction.data_version();
    CheckResult result{audit_case(transaction, progress.part(0, 1, Tr::tr("Checking hashes")))};
    const std::vector<LogEntry> log = stored_log(transaction);
    if (!log.empty())
        result.log_head = log.back().sha256;
    if (!head.isEmpty())
        locate_head(transaction, log, parse_head(head), result);
    return result;
}

QStringList check_summary(const CheckResult& result) {
    if (!result.mismatches.isEmpty())
        return {Tr::tr("The case is NOT intact."), Tr::tr("Do not rely on it: go back to an earlier copy. Exhibits "
                                                          "that are not named here can still be exported.")};
    QStringList lines{Tr::tr("Every hash matches. The case is intact."),
                      Tr::tr("Hash of the last log entry: %1").arg(result.log_head)};
    if (!result.earlier_head)
        return lines << Tr::tr("Keep that hash somewhere else, to show later that the log was not rewritten.");
    const CheckResult::EarlierHead& head = *result.earlier_head;
    lines << Tr::tr("The given hash is that of log entry %1 (%2), so the log up to there is as it was then.")
                 .arg(QString::number(head.entry), utc_time_text(head.time));
    constexpr qsizetype named = 8;
    if (!head.later_actions.isEmpty())
        lines << Tr::tr("It does not vouch for the later entries: %1.").arg(first_few(head.later_actions, named, "; "));
    if (!head.changed_since.isEmpty())
        lines << Tr::tr("They changed or removed: %1.").arg(first_few(head.changed_since, named, "; "));
    return lines;
}

} // namespace ductus

#include "core/workflow/report/reproduction/earlier_state.h"

#include "core/casefile/log.h"
#include "core/casefile/migrations.h"
#include "core/casefile/rewinding.h"
#include "core/presentation/tables/log_tables.h"
#include "core/workflow/private/store.h"

#include <QJsonObject>

namespace ductus {
namespace {

QString logged_report_sha256(std::span<const LogEntry> log, std::int64_t head) {
    const auto cited = std::ranges::find(log, head, &LogEntry::number);
    for (auto entry = cited; entry != log.end(); ++entry)
        if (entry->action == LogAction::Report)
            if (const QJsonObject details = logged_details(*entry); details["log_head"] == cited->sha256)
                return details["sha256"].toString();
    return {};
}

/// Ductus 0.1.0, which wrote the entries up to this one, kept nothing that it replaced.
std::int64_t last_entry_of_first_format(Transaction& transaction, std::span<const LogEntry> log) {
    if (format_version(transaction.database()) == 1)
        return log.back().number;
    const auto migration = std::ranges::find(log, LoggedAction(LogAction::Migrate), &LogEntry::action);
    return migration == log.end() ? 0 : migration->number;
}

} // namespace

bool rewind_case(Workspace& view, const CheckResult::EarlierHead& head, Reproduction& reproduction) {
    Transaction transaction = begin_reading(view);
    const std::vector<LogEntry> log = stored_log(transaction);
    reproduction.head = {head.entry, head.time, logged_report_sha256(log, head.entry)};
    const std::int64_t keeps_after = last_entry_of_first_format(transaction, log);
    const std::vector<LostRow> lost = rewind_to_entry(transaction, head.entry);
    view.store().is_rewound = true;
    for (const LostRow& row : lost) {
        const QString gone =
            Tr::tr("Log entry %1 changed or removed it, and the case does not hold it as it was.").arg(row.entry);
        if (row.entry > keeps_after)
            reproduction.differences.push_back({row.title, gone + u' ' + Tr::tr("No action of Ductus does that.")});
        else
            reproduction.not_reproduced.push_back(
                {row.title, gone + u' ' + Tr::tr("Ductus 0.1.0 did not keep what it replaced.")});
    }
    if (std::ranges::none_of(lost, &LostRow::is_material))
        return true;
    reproduction.not_reproduced.push_back(
        {Tr::tr("The case at log entry %1").arg(head.entry),
         Tr::tr("Its documents cannot all be rebuilt, so no model was trained and no finding was recomputed.")});
    return false;
}

} // namespace ductus

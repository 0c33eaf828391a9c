#include "core/presentation/tables/log_tables.h"

#include "core/base/tr.h"
#include "core/presentation/wording/action_words.h"
#include "core/presentation/wording/shortened.h"

#include <QHash>
#include <QJsonArray>
#include <QJsonDocument>

namespace ductus {
namespace {

constexpr qsizetype printed_logged_items = 8;

/// A list is cut after `most` items.
QString logged_value_text(const QJsonValue& value, qsizetype most, Medium medium = Medium::Report) {
    const bool in_window = medium == Medium::Window;
    QStringList parts;
    if (value.isArray()) {
        const QJsonArray items = value.toArray();
        for (qsizetype i = 0; i < std::min(items.size(), most); ++i)
            parts.append(logged_value_text(items[i], most, medium));
        const QString listed = parts.join(", ");
        return items.size() > most ? Tr::tr("%1 and %2 more").arg(listed, count_cell(items.size() - most).text)
                                   : listed;
    }
    if (!value.isObject())
        return in_window ? value.toVariant().toString() : value.toVariant().toString().replace(u'\n', u' ');
    for (const QString& key : value.toObject().keys())
        if (const QString text = logged_value_text(value[key], most, medium); !text.isEmpty())
            parts.append(key + (in_window ? ": " : "=") + text);
    // The short fields say most, and the end of a cell may be out of sight.
    if (in_window)
        std::ranges::stable_sort(parts, {}, &QString::size);
    return parts.join(in_window ? "  ·  " : "; ");
}

/// Empty unless the entry says that a run failed or was cancelled.
QString early_end(const LogEntry& entry) {
    if (entry.action.stage == LogStage::Failed)
        return Tr::tr("failed: %1").arg(logged_details(entry).value("message").toString());
    return entry.action.stage == LogStage::Cancelled ? Tr::tr("cancelled") : QString();
}

QString training_outcome(const LogEntry& end) {
    if (QString early = early_end(end); !early.isEmpty())
        return early;
    const QJsonValue accuracy = logged_details(end).value("accuracy");
    return accuracy.isDouble() ? Tr::tr("finished, with an accuracy of %1").arg(share_cell(accuracy.toDouble()).text)
                               : Tr::tr("finished, with no text to test on");
}

QString lead_text(const QJsonObject& details) {
    return Tr::tr("Explanation by %1 of the lead of %2 over %3, which was %4")
        .arg(details["with"].toString().toUpper(), details["author"].toString(), details["against"].toString(),
             weight_cell(details["lead"].toDouble()).text);
}

/// Where the report tells of an entry. Results are the stored findings, experiments and models.
struct Telling {
    enum Place { Trainings, Results, UnstoredRuns, OtherActions } place;
    /// Names an unstored run.
    QString run;
};

Telling telling_of(const LogEntry& entry) {
    const LogStage stage = entry.action.stage;
    const auto run = [&] { return action_in_words(entry.action.what); };
    switch (entry.action.what) {
    case LogAction::Train:
        return {stage == LogStage::Resumed ? Telling::OtherActions : Telling::Trainings};
    case LogAction::Search:
    case LogAction::Repeat:
        return {stage == LogStage::Run ? Telling::Results : Telling::OtherActions};
    case LogAction::Checkpoint:
    case LogAction::Explain:
        return {stage == LogStage::Done ? Telling::Results : Telling::OtherActions};
    case LogAction::Attribute:
    case LogAction::Verify:
    case LogAction::Series:
    case LogAction::Timeline:
        if (const QString end = early_end(entry); !end.isEmpty())
            return {Telling::UnstoredRuns, Tr::tr("%1 (%2)").arg(run(), end)};
        return {stage == LogStage::Done ? Telling::Results : Telling::OtherActions};
    case LogAction::ExplainLead:
        return {Telling::UnstoredRuns, lead_text(logged_details(entry))};
    case LogAction::Roll:
        return {Telling::UnstoredRuns, run()};
    case LogAction::New:
    case LogAction::Migrate:
    case LogAction::Details:
    case LogAction::Note:
    case LogAction::RemoveNote:
    case LogAction::Tag:
    case LogAction::Untag:
    case LogAction::Strike:
    case LogAction::Unstrike:
    case LogAction::Annotate:
    case LogAction::Import:
    case LogAction::Assign:
    case LogAction::Rename:
    case LogAction::Withdraw:
    case LogAction::Exclude:
    case LogAction::Include:
    case LogAction::Remedy:
    case LogAction::Cut:
    case LogAction::Join:
    case LogAction::Confirm:
    case LogAction::Undo:
    case LogAction::Redo:
    case LogAction::Primary:
    case LogAction::SetAside:
    case LogAction::BringBack:
    case LogAction::ImportModel:
    case LogAction::ExportModel:
    case LogAction::TestModel:
    case LogAction::CheckpointRefused:
    case LogAction::DiscardCheckpoints:
    case LogAction::Report:
    case LogAction::Unknown:
        break;
    }
    return {Telling::OtherActions};
}

} // namespace

QJsonObject logged_details(const LogEntry& entry) {
    return QJsonDocument::fromJson(entry.details.toUtf8()).object();
}

DataTable trainings_table(std::span<const LogEntry> log) {
    DataTable table{{Tr::tr("Log entry"), Tr::tr("Started"), Tr::tr("Model"), Tr::tr("Method, seed and settings"),
                     Tr::tr("Outcome")}};
    QHash<QString, std::size_t> running;
    for (const LogEntry& entry : log) {
        if (telling_of(entry).place != Telling::Trainings)
            continue;
        const QJsonObject details = logged_details(entry);
        const QString label = details["model"].toString();
        if (entry.action.stage == LogStage::Start) {
            running[label] = table.rows.size();
            table.rows.push_back({digits_cell(entry.number), utc_time_text(entry.time), label,
                                  QStringLiteral("%1; seed=%2; %3")
                                      .arg(details["method"].toString(), details["seed"].toString(),
                                           logged_value_text(details["settings"], 0)),
                                  Tr::tr("no end is recorded")});
        } else if (running.contains(label)) {
            table.rows[running.take(label)].back() = training_outcome(entry);
        }
    }
    return table;
}

DataTable unstored_runs_table(std::span<const LogEntry> log) {
    DataTable table{{Tr::tr("Log entry"), Tr::tr("Time"), Tr::tr("Model"), Tr::tr("Documents"), Tr::tr("Analysis")}};
    for (const LogEntry& entry : log) {
        const auto [place, run] = telling_of(entry);
        if (place != Telling::UnstoredRuns)
            continue;
        const QJsonObject details = logged_details(entry);
        const QJsonValue documents = details[details.contains("document") ? "document" : "documents"];
        table.rows.push_back({digits_cell(entry.number), utc_time_text(entry.time),
                              details["model"].toString(missing_cell().text),
                              logged_value_text(documents, printed_logged_items), run});
    }
    return table;
}

DataTable other_actions_table(std::span<const LogEntry> log) {
    DataTable table{{Tr::tr("Log entry"), Tr::tr("Time"), Tr::tr("Action"), Tr::tr("Details")}};
    for (const LogEntry& entry : log) {
        if (telling_of(entry).place != Telling::OtherActions)
            continue;
        if (const QJsonObject details = logged_details(entry); details["kind"] != "report")
            table.rows.push_back({digits_cell(entry.number), utc_time_text(entry.time), entry.action.spelling,
                                  logged_value_text(details, printed_logged_items)});
    }
    return table;
}

DataTable log_head_table(std::span<const LogEntry> log) {
    const LogEntry head = log.empty() ? LogEntry() : log.back();
    return {{Tr::tr("Last entry"), Tr::tr("Time"), "SHA-256"},
            {{digits_cell(head.number), utc_time_text(head.time), head.sha256}},
            2};
}

DataTable log_table(std::span<const LogEntry> log, Medium medium) {
    using enum Medium;
    // A line or a cell is no place for the names of ten thousand documents, which JSON and the report's files hold.
    const auto details = [medium](const LogEntry& entry) {
        if (medium == Window)
            return shortened(logged_value_text(logged_details(entry), entry.details.size(), medium), 600);
        return medium == Terminal ? shortened(entry.details, 160) : entry.details;
    };
    const auto number = medium == Window ? count_cell : digits_cell;
    DataTable table = tabulate(
        log,
        {{medium == Report ? Tr::tr("Log entry") : Tr::tr("No."),
          [&](const auto& entry) { return number(entry.number); }},
         {Tr::tr("Time"), [&](const auto& entry) { return medium == Window ? utc_time_text(entry.time) : entry.time; }},
         {Tr::tr("Action"), [](const auto& entry) { return entry.action.spelling; }},
         {Tr::tr("Details"), details},
         {medium == Window ? Tr::tr("Hash") : "SHA-256",
          [](const auto& entry) { return DataCell(entry.sha256, Ink::Muted); }, medium != Terminal}});
    if (medium == Window)
        std::ranges::reverse(table.rows);
    return table;
}

} // namespace ductus

// Everything that was run in the case, whether the examiner chose it for the report or not.
#include "core/report/cells.h"
#include "core/report/composer.h"
#include "core/report/model_accounts.h"
#include "core/report/strength.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace ductus {
namespace {

QJsonObject logged_details(const LogEntry& entry) {
    return QJsonDocument::fromJson(entry.details.toUtf8()).object();
}

/// A list is cut after `most` items.
QString logged_value_text(const QJsonValue& value, qsizetype most) {
    QStringList parts;
    if (value.isArray()) {
        const QJsonArray items = value.toArray();
        for (qsizetype i = 0; i < std::min(items.size(), most); ++i)
            parts.append(logged_value_text(items[i], most));
        const QString listed = parts.join(", ");
        return items.size() > most ? Tr::tr("%1 and %2 more").arg(listed, count_cell(items.size() - most).text)
                                   : listed;
    }
    if (!value.isObject())
        return value.toVariant().toString();
    for (const QString& key : value.toObject().keys())
        if (const QString text = logged_value_text(value[key], most); !text.isEmpty())
            parts.append(key + u'=' + text);
    return parts.join("; ");
}

DataCell entry_cell(const LogEntry& entry) {
    return {QString::number(entry.number), double(entry.number)};
}

QString training_outcome(const LogEntry& end) {
    const QJsonObject details = logged_details(end);
    if (end.action == "train-cancelled")
        return Tr::tr("cancelled");
    if (end.action == "train-failed")
        return Tr::tr("failed: %1").arg(details["message"].toString());
    return details["accuracy"].isDouble()
               ? Tr::tr("finished, with an accuracy of %1").arg(share_cell(details["accuracy"].toDouble()).text)
               : Tr::tr("finished, with no text to test on");
}

DataTable trainings_table(std::span<const LogEntry> log) {
    DataTable table{{Tr::tr("Log entry"), Tr::tr("Started"), Tr::tr("Model"), Tr::tr("Method, seed and settings"),
                     Tr::tr("Outcome")}};
    QHash<QString, std::size_t> running;
    for (const LogEntry& entry : log) {
        if (!QStringList{"train-start", "train", "train-failed", "train-cancelled"}.contains(entry.action))
            continue;
        const QJsonObject details = logged_details(entry);
        const QString label = details["model"].toString();
        if (entry.action == "train-start") {
            running[label] = table.rows.size();
            table.rows.push_back({entry_cell(entry), utc_time_text(entry.time), label,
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

void compose_trainings(Composer& out, const Report& report) {
    out.subsection(Tr::tr("Trainings"));
    DataTable trainings = trainings_table(report.log);
    if (trainings.rows.empty())
        out.paragraph(Tr::tr("No model was trained in this case."));
    out.table("trainings", std::move(trainings));
    for (const Experiment& experiment : report.experiments)
        out.captioned_table("experiment", experiment_table(experiment));
    if (report.models.size() < 2)
        return;
    DataTable models{{Tr::tr("Model"), Tr::tr("Method"), Tr::tr("Trained"), Tr::tr("Standing")}};
    for (const ModelRecord& model : report.models)
        models.rows.push_back({model.label, model.method, utc_time_text(model.trained), model_standing(model)});
    out.subsection(Tr::tr("The models that the case holds"));
    out.table("models", std::move(models));
}

/// Why a finding is not among those that the report rests on. Empty if it is.
class Standings {
public:
    explicit Standings(const Report& report) : model_(report.model.label) {
        for (const DocumentFindings& findings : report.findings)
            closed_[findings.record.fields.id] = findings.attribution.closed;
    }

    QString of(const PastFinding& past) const {
        if (past.record.stale)
            return Tr::tr("stale");
        if (past.record.kind == FindingKind::Series)
            return {};
        if (past.record.model != model_)
            return Tr::tr("another model");
        if (!closed_.contains(past.record.document))
            return Tr::tr("document not chosen");
        return past.attribution && past.attribution->closed != closed_[past.record.document]
                   ? Tr::tr("another assumption")
                   : QString();
    }

private:
    QString model_;
    QHash<QString, bool> closed_;
};

void compose_other_findings(Composer& out, const Report& report) {
    const Standings standings(report);
    DataTable table{{Tr::tr("Made"), Tr::tr("Model"), Tr::tr("Document"), Tr::tr("Result"), Tr::tr("Why not used")}};
    DataTable explanations{{Tr::tr("Made"), Tr::tr("Model"), Tr::tr("Document"), Tr::tr("Candidate"), Tr::tr("Stale")}};
    for (const PastFinding& past : report.history) {
        const FindingRecord& record = past.record;
        if (record.kind == FindingKind::Explanation) {
            explanations.rows.push_back(
                {utc_time_text(record.made), record.model, record.document, record.author, yes_no_cell(record.stale)});
        } else if (const QString standing = standings.of(past); !standing.isEmpty()) {
            const QString made = utc_time_text(record.made);
            for (const SeriesLink& link : past.links)
                table.rows.push_back(
                    {made, missing_cell().text, link.first + ", " + link.second, strength_label(link), standing});
            if (past.links.empty())
                table.rows.push_back({made, record.model, record.document, result_label(past), standing});
        }
    }
    out.subsection(Tr::tr("Findings that this report does not rest on"));
    out.paragraph(table.rows.empty()
                      ? Tr::tr("There are none: every attribution and ratio that the case holds is in this report.")
                      : Tr::tr("A stale finding was made from documents or a model that have since changed. It is "
                               "listed for disclosure only, and no longer holds."));
    out.table("other-findings", std::move(table));
    if (explanations.rows.empty())
        return;
    out.paragraph(Tr::tr("Explanations that the case holds: %1. They describe a model and draw no conclusion. The "
                         "exported tables list them.")
                      .arg(count_cell(std::ssize(explanations.rows)).text));
    out.export_table("explanations", std::move(explanations), Tr::tr("Explanations"));
}

void compose_log(Composer& out, const Report& report) {
    constexpr qsizetype printed_items = 8;
    constexpr std::size_t printed_entries = 2000;
    static const QStringList told_elsewhere{"attribute",   "verify",     "explain",      "series",
                                            "train-start", "train",      "train-failed", "train-cancelled",
                                            "checkpoint",  "search-run", "repeat-run"};
    DataTable printed{{Tr::tr("Log entry"), Tr::tr("Time"), Tr::tr("Action"), Tr::tr("Details")}};
    DataTable whole{printed.headers + QStringList{"SHA-256"}, {}, 4};
    for (const LogEntry& entry : report.log) {
        const QJsonObject details = logged_details(entry);
        whole.rows.push_back({entry_cell(entry), entry.time, entry.action, entry.details, entry.sha256});
        if (!told_elsewhere.contains(entry.action) && details["kind"] != "report")
            printed.rows.push_back({entry_cell(entry), utc_time_text(entry.time), entry.action,
                                    logged_value_text(details, printed_items)});
    }
    const LogEntry head = report.log.empty() ? LogEntry() : report.log.back();
    out.section(Tr::tr("Audit log"));
    out.paragraph(Tr::tr("The case file logs every import, edit, training and finding. Each entry's hash covers the "
                         "one before it, so the hash below fixes all that had been logged when this report was made. "
                         "It shows that a case file is the one behind this report. It cannot show that the file was "
                         "not rewritten before then, and the times are those of the examiner's computer."));
    out.table("log-head", {{Tr::tr("Last entry"), Tr::tr("Time"), "SHA-256"},
                           {{entry_cell(head), utc_time_text(head.time), head.sha256}},
                           2});
    out.paragraph(Tr::tr("With the case file, “ductus check CASE --head HASH” verifies it against this hash, and "
                         "“ductus reproduce CASE” computes the models and findings again."));
    out.subsection(Tr::tr("Imports, edits and other actions"));
    out.paragraph(Tr::tr("These are all the entries but those for the trainings and findings above, and for typing "
                         "the examiner's parts of this report."),
                  Composer::Kind::Note);
    out.table("actions", std::move(printed), printed_entries);
    out.export_table("log", std::move(whole), Tr::tr("All entries"));
}

} // namespace

void compose_history(Composer& out, const Report& report) {
    out.section(Tr::tr("Every analysis that was run"), true);
    out.paragraph(
        Tr::tr("The examiner cannot leave a training or a stored finding out of this section. It cannot show "
               "work done in another program, in a copy of the case or while the case was read-only. Nor "
               "are word searches, maps and other exploring recorded, or a finding that was stopped before it "
               "gave a result."));
    if (report.read_only)
        out.paragraph(Tr::tr("This report was made from a case that was opened read-only. Findings that the case "
                             "lacked were computed for it, and neither they nor the report are in the log."),
                      Composer::Kind::Caution);
    compose_trainings(out, report);
    compose_other_findings(out, report);
    compose_log(out, report);
}

} // namespace ductus

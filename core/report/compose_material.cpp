#include "core/report/cells.h"
#include "core/report/composer.h"

#include <QDir>
#include <QSet>

#include <algorithm>

namespace ductus {
namespace {

constexpr std::size_t listed_writers = 200;
constexpr std::size_t listed_exhibits = 500;
constexpr std::size_t listed_concerns = 20;

void compose_writers(Composer& out, const Report& report) {
    DataTable candidates{{Tr::tr("Candidate"), Tr::tr("Known documents"), Tr::tr("Words")}};
    int reference_writers = 0;
    for (const AuthorRecord& author : report.authors) {
        if (author.role == Role::Known)
            candidates.rows.push_back({author.name, count_cell(author.documents), count_cell(author.words)});
        reference_writers += author.role == Role::Reference;
    }
    out.section(Tr::tr("The case"));
    out.add(block::Facts{
        {{Tr::tr("Opened"), utc_time_text(report.details.created)},
         {Tr::tr("Notes"), report.details.notes},
         {Tr::tr("Reference writers"), reference_writers > 0 ? count_cell(reference_writers).text : Tr::tr("none")}}});
    out.table(std::move(candidates), listed_writers, Tr::tr("Further candidates: %1."));
}

/// The folder that holds every exhibit, with its final slash; naming it once keeps the table readable.
QString shared_folder(const std::vector<ExhibitRecord>& exhibits) {
    QString folder = exhibits.empty() ? QString() : exhibits.front().path;
    folder.truncate(folder.lastIndexOf('/') + 1);
    for (const ExhibitRecord& exhibit : exhibits)
        while (!exhibit.path.startsWith(folder))
            folder.truncate(QStringView(folder).chopped(1).lastIndexOf('/') + 1);
    return folder;
}

void compose_exhibits(Composer& out, const Report& report) {
    std::vector<ExhibitRecord> exhibits = report.exhibits;
    if (exhibits.size() > listed_exhibits) {
        QSet<std::int64_t> questioned;
        for (const DocumentFindings& findings : report.findings)
            questioned.insert(findings.record.exhibit);
        std::stable_partition(exhibits.begin(), exhibits.end(),
                              [&](const ExhibitRecord& one) { return questioned.contains(one.id); });
    }
    const QString folder = shared_folder(exhibits);
    DataTable table{{Tr::tr("No."), Tr::tr("File"), Tr::tr("Bytes"), Tr::tr("SHA-256")}, {}, 3};
    for (const ExhibitRecord& exhibit : exhibits)
        table.rows.push_back({DataCell(QString::number(exhibit.id), double(exhibit.id)),
                              exhibit.path.sliced(folder.size()), count_cell(exhibit.size), exhibit.sha256});

    out.section(Tr::tr("Exhibits"));
    QString text = Tr::tr("The case file holds each exhibit's original bytes, unchanged.");
    if (!folder.isEmpty())
        text += ' ' + Tr::tr("They were imported from %1").arg(QDir::toNativeSeparators(folder));
    out.paragraph(text);
    out.table(std::move(table), listed_exhibits,
              Tr::tr("Those that hold questioned documents come first. Further exhibits: %1. “ductus list CASE "
                     "documents” gives the hash of every document's exhibit."));
}

DataTable exclusions_by_role(const std::vector<DocumentRecord>& documents) {
    DataTable table{{Tr::tr("Role"), Tr::tr("Documents"), Tr::tr("Words kept"), Tr::tr("Passages excluded"),
                     Tr::tr("Documents withdrawn")}};
    for (const Role role : {Role::Questioned, Role::Known, Role::Reference, Role::Unassigned}) {
        qint64 kept = 0;
        qint64 words = 0;
        qint64 passages = 0;
        qint64 withdrawn = 0;
        for (const DocumentRecord& record : documents) {
            if (record.fields.role != role)
                continue;
            if (record.withdrawn) {
                ++withdrawn;
            } else {
                ++kept;
                words += record.words;
                passages += record.exclusions;
            }
        }
        if (kept + withdrawn > 0)
            table.rows.push_back(
                {role_label(role), count_cell(kept), count_cell(words), count_cell(passages), count_cell(withdrawn)});
    }
    return table;
}

void compose_screening(Composer& out, const Report& report) {
    out.section(Tr::tr("Exclusions and screening"));
    out.paragraph(Tr::tr("Excluded passages, such as quoted replies and signatures, are not analysed. Nor are "
                         "withdrawn or unassigned documents."));
    out.add(exclusions_by_role(report.documents));
    if (report.concerns.empty()) {
        out.paragraph(Tr::tr("Screening raised no concern."));
        return;
    }
    DataTable table{{Tr::tr("Serious"), Tr::tr("Concern"), Tr::tr("What it risks")}};
    for (const Concern& concern : report.concerns)
        table.rows.push_back({yes_no_cell(concern.serious), concern.summary, concern.risk});
    out.table(std::move(table), listed_concerns, Tr::tr("Further concerns: %1. “ductus screen” lists them all."));
}

} // namespace

void compose_material(Composer& out, const Report& report) {
    compose_writers(out, report);
    compose_exhibits(out, report);
    compose_screening(out, report);
}

} // namespace ductus

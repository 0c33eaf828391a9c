#include "core/base/first_few.h"
#include "core/base/sha256.h"
#include "core/presentation/tables/case_tables.h"
#include "core/report/analysed_exhibits.h"
#include "core/report/manifest.h"
#include "core/report/sections/composer.h"

#include <QDir>
#include <QFileInfo>

#include <algorithm>

namespace ductus {
namespace {

constexpr int short_hash_digits = 12;

/// A mailbox can hold hundreds of writers and references.
QString first_few_of(const QStringList& items) {
    return first_few(items, 8, list_comma());
}

QString holdings_of(const AnalysedExhibit& exhibit) {
    QStringList kinds;
    if (exhibit.is_questioned)
        kinds << Tr::tr("questioned writing");
    if (!exhibit.candidates.isEmpty())
        kinds << Tr::tr("known writing of %1").arg(first_few_of(exhibit.candidates));
    if (exhibit.is_reference)
        kinds << Tr::tr("reference writing");
    return kinds.join(u'\n');
}

DataTable full_exhibit_list(std::span<const AnalysedExhibit> exhibits, const QString& folder) {
    const bool has_references = std::ranges::any_of(exhibits, [](const auto& one) { return !one.references.empty(); });
    DataTable table = tabulate(
        exhibits,
        {{Tr::tr("No."), [](const auto& one) { return digits_cell(one.record->id); }},
         {Tr::tr("Exhibit reference"), [](const auto& one) { return first_few_of(one.references); }, has_references},
         {Tr::tr("File"), [&](const auto& one) { return one.record->path.sliced(folder.size()); }},
         {Tr::tr("Holds"), holdings_of},
         {Tr::tr("SHA-256"), [](const auto& one) { return one.record->sha256; }}});
    table.hash_column = int(table.headers.size()) - 1;
    return table;
}

/// Exhibits that hold the same person's writing run on in one cell.
DataTable short_exhibit_list(std::span<const AnalysedExhibit> exhibits, const QString& folder) {
    constexpr int most_in_a_cell = 20;
    DataTable table{{Tr::tr("Holds"), Tr::tr("Exhibits")}};
    int in_cell = 0;
    for (const AnalysedExhibit& exhibit : exhibits) {
        QStringList facts{exhibit.record->path.sliced(folder.size()), first_few_of(exhibit.references),
                          exhibit.record->sha256.left(short_hash_digits)};
        facts.removeAll(QString());
        const QString entry =
            QStringLiteral("[%1]\u00A0%2").arg(digits_cell(exhibit.record->id).text, comma_list(facts));
        const QString holdings = holdings_of(exhibit);
        if (table.rows.empty() || table.rows.back().front().text != holdings || in_cell == most_in_a_cell) {
            table.rows.push_back({holdings, entry});
            in_cell = 1;
        } else {
            table.rows.back().back().text += "; " + entry;
            ++in_cell;
        }
    }
    return table;
}

void compose_analysed_exhibits(Composer& out, std::span<const AnalysedExhibit> analysed, const QString& folder) {
    const std::size_t in_full = analysed.size() <= most_exhibits_in_full
                                    ? analysed.size()
                                    : std::size_t(std::ranges::count_if(analysed, &AnalysedExhibit::is_questioned));
    out.export_table("analysed-exhibits", full_exhibit_list(analysed, folder), Tr::tr("Analysed exhibits"));
    out.print_table(full_exhibit_list(analysed.first(in_full), folder), in_full);
    if (in_full == analysed.size())
        return;
    out.paragraph(Tr::tr("The %1 exhibits of known and reference writing are listed briefly. Each has its number in "
                         "square brackets, its file, its reference if the examiner entered one, and the first %2 "
                         "characters of its hash. The manifest has the whole hashes.")
                      .arg(count_cell(qint64(analysed.size() - in_full)).text, count_cell(short_hash_digits).text));
    out.print_table(short_exhibit_list(analysed.subspan(in_full), folder), analysed.size());
}

void compose_manifest(Composer& out, const Report& report, std::size_t analysed, const QString& hash) {
    out.subsection(Tr::tr("The manifest"));
    const auto others = qint64(report.exhibits.size() - analysed);
    out.sentences(
        {others > 0 ? Tr::tr("Exhibits that are not listed above: %1. Nothing in them is marked as questioned, known "
                             "or reference writing.")
                          .arg(count_cell(others).text)
                    : QString(),
         Tr::tr("The manifest is a separate file that goes with this report. It lists every exhibit with its size and "
                "its hash. Its own hash, below, would change if any exhibit were added, left out or altered, and "
                "another expert can compute it again from the case file."),
         report.pseudonymised ? Tr::tr("It gives no file names, since this report uses pseudonyms.") : QString()});
    out.add(block::Facts{{{Tr::tr("File"), manifest_file_name(hash)},
                          {Tr::tr("Exhibits in it"), count_cell(std::ssize(report.exhibits)).text},
                          {Tr::tr("SHA-256 of the file"), hash}}});
}

} // namespace

void compose_exhibits(Composer& out, const Report& report) {
    const std::vector<AnalysedExhibit> analysed = analysed_exhibits(report);
    const QString folder = shared_folder(report.exhibits);
    DataTable manifest = manifest_table(report);
    const QString manifest_hash = sha256(to_csv(manifest));

    out.section(Tr::tr("Exhibits"));
    out.export_table("exhibits", exhibit_table(report.exhibits, Medium::Report, folder));
    out.export_table("manifest", std::move(manifest), Tr::tr("The manifest"));
    out.paragraph(Tr::tr("The case file, %1, holds an exact copy of each exhibit as it was imported. A hash (SHA-256) "
                         "is a file's fingerprint; it says nothing of what happened to the file before then.")
                      .arg(QFileInfo(report.case_file).fileName()));
    out.paragraph(Tr::tr("Every exhibit that holds questioned, known or reference writing is listed here, even if that "
                         "writing was later withdrawn. The list has %1 of the case's %2 exhibits.")
                      .arg(count_cell(std::ssize(analysed)).text, count_cell(std::ssize(report.exhibits)).text));
    out.add(block::Facts{{{Tr::tr("Imported from"), QDir::toNativeSeparators(folder)}}});
    compose_analysed_exhibits(out, analysed, folder);
    if (needs_manifest(report, analysed))
        compose_manifest(out, report, analysed.size(), manifest_hash);
}

} // namespace ductus

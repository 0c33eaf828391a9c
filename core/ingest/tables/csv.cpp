#include "core/ingest/tables/csv_rows.h"
#include "core/ingest/tables/readers.h"
#include "core/ingest/tables/sheet.h"

namespace ductus {
namespace {

/// The separator under which the header names most fields, or else has most cells.
char csv_separator(QByteArrayView utf8, SheetReader& sheet) {
    char best = ',';
    std::tuple<bool, int, qsizetype> best_rank{false, -1, 0};
    for (const char separator : {',', ';', '\t', '|'}) {
        std::vector<SheetReader::Row> rows;
        // Quotation marks are dropped, so that a stray one in a title does not hide the header.
        QByteArray start = utf8.first(std::min<qsizetype>(utf8.size(), 1 << 15)).toByteArray();
        read_csv_rows(start.replace('"', ""), {separator, false}, [&](const QStringList& cells, qint64 line) {
            if (!is_blank_row(cells))
                rows.push_back({cells, line});
            return rows.size() < SheetReader::header_search;
        });
        if (rows.empty())
            continue;
        const SheetReader::Header header = sheet.find_header(rows);
        if (const std::tuple rank{header.missing.isEmpty(), header.fields, rows[header.row].cells.size()};
            rank > best_rank) {
            best_rank = rank;
            best = separator;
        }
    }
    return best;
}

/// Whether quotation marks enclose cells. Where they cannot, they are taken as text only if that gives a regular table.
bool csv_uses_quotes(QByteArrayView utf8, char separator, const Progress& progress) {
    const qint64 broken_line = read_csv_rows(utf8, {separator, true}, [&](const QStringList&, qint64) {
        progress.check();
        return true;
    });
    if (broken_line == 0)
        return true;
    qsizetype width = 1;
    bool regular = true;
    read_csv_rows(utf8, {separator, false}, [&](const QStringList& cells, qint64) {
        progress.check();
        const auto opens_quote = [](const QString& cell) { return cell.startsWith(u'"'); };
        regular =
            (width == 1 || cells.size() == width) && (separator == '\t' || std::ranges::none_of(cells, opens_quote));
        width = cells.size();
        return regular;
    });
    if (!regular)
        throw Error(Tr::tr("In line %1: A quotation mark is misplaced or never closed. Inside a quoted cell it must be "
                           "doubled.")
                        .arg(broken_line));
    return false;
}

void read_csv(Source& source) {
    const QByteArray utf8 = source.text().toUtf8();
    source.release_pages();
    SheetReader sheet(source, Tr::tr("line %1"), true);
    const char separator = csv_separator(utf8, sheet);
    const CsvDialect dialect{separator, csv_uses_quotes(utf8, separator, source.progress())};
    const auto lines = double(utf8.count('\n') + 1);
    read_csv_rows(utf8, dialect, [&](const QStringList& cells, qint64 line) {
        source.progress().report(std::min(1.0, double(line) / lines));
        sheet.add_row(cells, line);
        return true;
    });
    if (const QString fault = sheet.finish(); !fault.isEmpty())
        throw Error(fault);
}

} // namespace

const Reader csv_reader{"csv",
                        [](const QString& name, QByteArrayView) {
                            return has_suffix(name, {".csv", ".tsv", ".tab"});
                        },
                        read_csv};

} // namespace ductus

#include "core/ingest/tables/csv_rows.h"

#include "core/ingest/import_limits.h"

#include <csv.h>

namespace ductus {
namespace {

struct CsvRow {
    QStringList cells;
    bool complete = false;
};

void add_csv_cell(void* bytes, std::size_t size, void* row) {
    static_cast<CsvRow*>(row)->cells += QString::fromUtf8(static_cast<const char*>(bytes), qsizetype(size));
}

void end_csv_row(int, void* row) {
    static_cast<CsvRow*>(row)->complete = true;
}

} // namespace

qint64 read_csv_rows(QByteArrayView utf8, CsvDialect dialect,
                     const std::function<bool(const QStringList& cells, qint64 line)>& take) {
    csv_parser parser{};
    csv_init(&parser, CSV_STRICT | CSV_STRICT_FINI | CSV_REPALL_NL);
    const std::unique_ptr<csv_parser, decltype(&csv_free)> owner(&parser, csv_free);
    csv_set_delim(&parser, dialect.separator);
    // UTF-8 never holds the byte 0xFF.
    csv_set_quote(&parser, dialect.quotes ? '"' : 0xFF);
    csv_set_blk_size(&parser, 1 << 16);

    // The parser is fed a line at a time, so that each row's place is known and a huge one is caught early.
    constexpr qsizetype longest_piece = 1 << 16;
    CsvRow row;
    qint64 line = 1;
    qint64 first_line = 1;
    while (!utf8.isEmpty()) {
        const QByteArrayView window = utf8.first(std::min(utf8.size(), longest_piece));
        const auto end = std::ranges::find_if(window, [](char byte) { return byte == '\n' || byte == '\r'; });
        const QByteArrayView piece = window.first(std::min(end - window.begin() + 1, std::ptrdiff_t(window.size())));
        utf8 = utf8.sliced(piece.size());
        const std::size_t parsed = csv_parse(&parser, piece.data(), piece.size(), add_csv_cell, end_csv_row, &row);
        if (csv_error(&parser) == CSV_ENOMEM)
            throw std::bad_alloc();
        if (parsed != std::size_t(piece.size()))
            return first_line;
        import_limits::check_table_columns(row.cells.size());
        line += piece.back() == '\n' || (piece.back() == '\r' && !utf8.startsWith('\n'));
        if (!row.complete)
            continue;
        if (!row.cells.isEmpty() && !take(row.cells, first_line))
            return 0;
        row = {};
        first_line = line;
    }
    if (csv_fini(&parser, add_csv_cell, end_csv_row, &row) != 0)
        return first_line;
    if (!row.cells.isEmpty())
        take(row.cells, first_line);
    return 0;
}

} // namespace ductus

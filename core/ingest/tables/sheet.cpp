#include "core/ingest/tables/sheet.h"

namespace ductus {

bool is_blank_row(const QStringList& cells) {
    return std::ranges::all_of(cells, [](QStringView cell) { return cell.trimmed().isEmpty(); });
}

SheetReader::Header SheetReader::find_header(const std::vector<Row>& rows) {
    Header best;
    std::tuple<bool, int, qsizetype> best_rank{false, -1, 0};
    for (std::size_t i = 0; i < rows.size(); ++i) {
        const QStringList& cells = rows[i].cells;
        const QStringList missing = records_.set_columns(cells);
        // Width alone must not lift a row that happens to say "text" above the true header.
        const qsizetype width = missing.isEmpty() ? 0 : std::min<qsizetype>(cells.size() - cells.count(QString()), 2);
        if (const std::tuple rank{missing.isEmpty(), records_.fields_found(), width}; rank > best_rank) {
            best_rank = rank;
            best = {i, records_.fields_found(), missing};
        }
    }
    return best;
}

void SheetReader::add_row(const QStringList& cells, qint64 number) {
    if (is_blank_row(cells) || !fault_.isEmpty())
        return;
    if (!header_.isEmpty())
        return add_record({cells, number});
    first_rows_.push_back({cells, number});
    if (first_rows_.size() == header_search)
        begin_table();
}

void SheetReader::begin_table() {
    const std::vector<Row> rows = std::exchange(first_rows_, {});
    const Header header = find_header(rows);
    header_ = rows[header.row].cells;
    source_.note_columns(header_);
    if (!header.missing.isEmpty()) {
        fault_ = RecordReader::missing_columns_cause(header.missing, header_);
        const auto single = [](const Row& row) { return row.cells.size() - row.cells.count(QString()) == 1; };
        is_note_ = header.fields == 0 && rows.size() <= 10 && std::ranges::all_of(rows, single);
        return;
    }
    records_.set_columns(header_);
    for (std::size_t i = header.row + 1; i < rows.size(); ++i)
        add_record(rows[i]);
}

void SheetReader::add_record(const Row& row) {
    if (row.cells == header_)
        return;
    if (strict_width_ && !is_blank_row(row.cells.mid(header_.size())))
        throw records_.error_at(row.number, Tr::tr("It has more cells than the header. A text that holds the "
                                                   "separator needs quotation marks around it."));
    records_.add_row(row.cells, row.number);
}

QString SheetReader::finish() {
    if (!first_rows_.empty())
        begin_table();
    records_.finish();
    return fault_;
}

} // namespace ductus

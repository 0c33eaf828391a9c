#pragma once

#include "core/ingest/tables/records.h"

namespace ductus {

/// Reads a table as people keep one: a title and notes may stand above its header, and empty rows anywhere.
class SheetReader {
public:
    /// The header is looked for in so many rows that are not empty.
    static constexpr std::size_t header_search = 30;

    struct Row {
        QStringList cells;
        qint64 number = 0;
    };
    struct Header {
        std::size_t row = 0;
        int fields = 0;
        /// The columns that are needed and that it lacks.
        QStringList missing;
    };

    /// With `strict_width`, a cell beyond the header is an Error: it shows that a separator was not quoted.
    SheetReader(Source& source, const QString& place, bool strict_width)
        : source_(source), records_(source, place), strict_width_(strict_width) {}

    /// The row that names most fields, or else the widest.
    Header find_header(const std::vector<Row>& rows);
    void add_row(const QStringList& cells, qint64 number);
    /// Returns why the rows are no table of documents; empty if they are, or if there were none.
    QString finish();
    /// Whether the rows that were no table look like a cover note: a few, of one cell each.
    bool is_note() const { return is_note_; }

private:
    void begin_table();
    void add_record(const Row& row);

    Source& source_;
    RecordReader records_;
    bool strict_width_;
    std::vector<Row> first_rows_;
    QStringList header_;
    QString fault_;
    bool is_note_ = false;
};

bool is_blank_row(const QStringList& cells);

} // namespace ductus

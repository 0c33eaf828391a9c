#pragma once

#include "core/ingest/dates.h"
#include "core/ingest/reader.h"

namespace ductus {

/// The fields that a column can fill: "text", "author" and so on.
QStringList table_fields();

/// Turns the rows of a table, or JSON objects, into documents.
class RecordReader {
public:
    /// `place` words a row's number, as in "line %1".
    RecordReader(Source& source, QString place);

    /// Names the cells of the rows that follow. Returns the columns that are needed and missing: "text" at least.
    QStringList set_columns(const QStringList& names);
    /// How many fields those columns fill.
    int fields_found() const;
    bool has_text_column() const { return columns_.front() >= 0; }
    bool uses_column(qsizetype column) const { return std::ranges::count(columns_, column) > 0; }
    /// Throws an Error that names the row if a value is wrong.
    void add_row(const QStringList& cells, qint64 number);
    /// Throws an Error if the order of day and month is still open.
    void finish();

    /// `cause`, with the row's place before it.
    Error error_at(qint64 number, const QString& cause) const;
    /// Says that no column has one of the `missing` names, which columns there are, and how to choose one.
    static QString missing_columns_cause(const QStringList& missing, const QStringList& names);

private:
    struct Row {
        Document document;
        std::optional<WrittenDate> date;
        bool states_role = false;
    };

    Row read_row(const QStringList& cells, qint64 number);
    void hand_over();

    Source& source_;
    QString place_;
    /// For each field, its column or -1.
    std::vector<qsizetype> columns_;
    /// A field that two columns name alike.
    QString doubled_;
    DateOrderDetector dates_;
    /// Rows wait here while the order of day and month is open.
    std::vector<Row> waiting_;
};

} // namespace ductus

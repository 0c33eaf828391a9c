#pragma once

#include <QStringList>

#include <functional>

namespace ductus {

struct CsvDialect {
    char separator = ',';
    /// Otherwise a quotation mark is a character like any other, as in most tab-separated files.
    bool quotes = true;
};

/// Passes each row of UTF-8 text to `take`, with the line where it begins, until that returns false. Returns the first
/// line of a row whose quotation marks are misplaced, or else 0.
qint64 read_csv_rows(QByteArrayView utf8, CsvDialect dialect,
                     const std::function<bool(const QStringList& cells, qint64 line)>& take);

} // namespace ductus

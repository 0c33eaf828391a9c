#pragma once

#include <QString>

namespace ductus::import_limits {

constexpr qint64 mebibyte = 1 << 20;

/// Of a file that is held in memory whole: all but mailboxes, JSON Lines, CSV, web archives and ZIP files.
constexpr qint64 whole_file = 256 * mebibyte;
/// Of one document, in UTF-16 units.
constexpr qint64 document_text = 32'000'000;
/// Elements inside elements, and RTF groups inside groups.
constexpr int markup_depth = 512;
/// Archives inside archives.
constexpr int archive_depth = 4;
constexpr int archive_members = 1'000'000;
constexpr int table_columns = 16'384;

/// What a compressed file of `size` bytes may unpack to, with all that is nested in it.
constexpr qint64 unpacked(qint64 size) {
    return 64 * mebibyte + 100 * size;
}

/// Each throws the Error that names its limit.
void check_whole_file(qint64 bytes);
void check_document_text(qint64 units);
void check_markup_depth(qsizetype depth);
void check_table_columns(qsizetype columns);

} // namespace ductus::import_limits

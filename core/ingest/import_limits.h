#pragma once

#include <QString>

namespace ductus::import_limits {

constexpr qint64 mebibyte = 1 << 20;

/// Of a file that is held in memory whole: all but mailboxes, JSON Lines, feeds, web archives and ZIP files.
constexpr qint64 whole_file = 256 * mebibyte;
/// Of one document, in UTF-16 units.
constexpr qint64 document_text = 32'000'000;
/// Elements inside elements, and RTF groups inside groups.
constexpr int markup_depth = 512;
/// Archives inside archives.
constexpr int archive_depth = 4;
constexpr int archive_members = 1'000'000;
constexpr int table_columns = 16'384;
constexpr int pdf_pages = 20'000;
/// Of one page, without its scripts, styles and comments.
constexpr qint64 html_markup = 16 * mebibyte;
/// In HTML and XML, whose parsers compare each with all before it.
constexpr int tag_attributes = 256;

/// A compressed file, with all that is nested in it, may unpack to the base plus so many times its own size.
constexpr qint64 unpacked_base = 64 * mebibyte;
constexpr qint64 unpacked_ratio = 100;

/// Each throws the Error that names its limit.
void check_whole_file(qint64 bytes);
void check_document_text(qint64 units);
void check_markup_depth(qsizetype depth);
void check_tag_attributes(int count);
void check_table_columns(qsizetype columns);

} // namespace ductus::import_limits

#include "core/ingest/import_limits.h"

#include "core/base/error.h"

namespace ductus::import_limits {

void check_whole_file(qint64 bytes) {
    if (bytes > whole_file)
        throw Error(Tr::tr("It is larger than the limit of %1 MiB for this format.").arg(whole_file / mebibyte));
}

void check_document_text(qint64 units) {
    if (units > document_text)
        throw Error(Tr::tr("It holds a text longer than the limit of %L1 characters.").arg(document_text));
}

void check_markup_depth(qsizetype depth) {
    if (depth > markup_depth)
        throw Error(Tr::tr("Its markup is nested deeper than the limit of %1 levels.").arg(markup_depth));
}

void check_tag_attributes(int count) {
    if (count > tag_attributes)
        throw Error(Tr::tr("One of its tags has more than the limit of %1 attributes.").arg(tag_attributes));
}

void check_table_columns(qsizetype columns) {
    if (columns > table_columns)
        throw Error(Tr::tr("It has more than the limit of %L1 columns.").arg(table_columns));
}

} // namespace ductus::import_limits

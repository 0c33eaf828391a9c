#include "core/report/composer.h"

#include "core/report/cells.h"

namespace ductus {

void Composer::section(const QString& title, bool starts_page) {
    add(block::Heading{Tr::tr("%1. %2").arg(QString::number(++sections_), title), block::Heading::Level::Section,
                       starts_page});
}

void Composer::table(DataTable table, std::size_t limit, const QString& rest) {
    const qint64 left_out = std::ssize(table.rows) - qint64(limit);
    if (left_out > 0)
        table.rows.resize(limit);
    add(std::move(table));
    if (left_out > 0)
        paragraph(rest.arg(count_cell(left_out).text), Kind::Note);
}

void Composer::captioned_table(const CaptionedTable& table) {
    if (table.table.rows.empty())
        return;
    subsection(table.title);
    add(table.table);
    paragraph(table.caption, Kind::Note);
}

} // namespace ductus

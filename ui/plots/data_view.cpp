#include "ui/plots/data_view.h"

#include "ui/widgets/table.h"

#include <QHeaderView>

namespace ductus {

void show_data(Table& view, const DataTable& data) {
    if (data.unshown_column >= 0)
        return show_data(view, as_shown(data));
    std::vector<Row> rows;
    for (const auto& cells : data.rows) {
        Row& row = rows.emplace_back();
        for (const DataCell& cell : cells)
            row.push_back(cell.number ? Cell(cell.text, *cell.number) : Cell(cell.text));
    }
    view.set(data.headers, std::move(rows));
}

void pack_columns(Table& view, const DataTable& data) {
    if (data.unshown_column >= 0)
        return pack_columns(view, as_shown(data));
    QHeaderView& header = *view.horizontalHeader();
    const auto is_number = [&](int column) { return !data.rows.empty() && data.rows.front()[column].number; };
    header.setStretchLastSection(false);
    for (int column = 0; column < data.headers.size(); ++column) {
        const bool is_packed = column > 0 && is_number(column);
        const bool was_stretched = header.sectionResizeMode(column) == QHeaderView::Stretch;
        header.setSectionResizeMode(column, is_packed ? QHeaderView::Interactive : QHeaderView::Stretch);
        if (is_packed && was_stretched)
            view.resizeColumnToContents(column);
    }
}

} // namespace ductus

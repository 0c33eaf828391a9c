#include "ui/plots/data_view.h"

#include "ui/widgets/table.h"

#include <QHeaderView>

namespace ductus {

void show_data(Table& view, const DataTable& data) {
    std::vector<Row> rows;
    for (const auto& cells : data.rows) {
        Row& row = rows.emplace_back();
        for (const DataCell& cell : cells)
            row.push_back(cell.number ? Cell(cell.text, *cell.number) : Cell(cell.text));
    }
    view.set(data.headers, std::move(rows));
}

void fit_height(Table& view, int most_rows) {
    const int rows = std::min(view.model()->rowCount(), most_rows);
    view.setFixedHeight(view.horizontalHeader()->sizeHint().height() +
                        rows * view.verticalHeader()->defaultSectionSize() + 2 * view.frameWidth() + 2);
}

} // namespace ductus

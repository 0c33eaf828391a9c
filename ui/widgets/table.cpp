#include "ui/widgets/table.h"

#include "ui/widgets/colours.h"
#include "ui/widgets/labels.h"

#include <QHeaderView>
#include <QSortFilterProxyModel>
#include <QStyledItemDelegate>

namespace ductus {
namespace {

class OwnDirection : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QString displayText(const QVariant& value, const QLocale& locale) const override {
        return isolated(QStyledItemDelegate::displayText(value, locale));
    }
};

} // namespace

Cell Cell::count(qint64 value) {
    return {QLocale().toString(value), double(value)};
}

Cell Cell::coloured(const QColor& ink) const {
    Cell cell = *this;
    cell.colour = ink;
    return cell;
}

QVariant cell_data(const Cell& cell, int role) {
    switch (role) {
    case Qt::DisplayRole:
        return cell.text;
    case Qt::ToolTipRole:
        return plain_tooltip(cell.text);
    case Qt::TextAlignmentRole:
        // Digits line up at the right in a mirrored window too.
        return int((cell.number ? Qt::AlignRight | Qt::AlignAbsolute : Qt::Alignment(Qt::AlignLeft)) |
                   Qt::AlignVCenter);
    case Qt::ForegroundRole:
        // Rows may have been made on a worker, whose colours are light.
        return cell.colour.isValid() ? QVariant(in_current_look(cell.colour)) : QVariant();
    case TableModel::sort_role:
        return cell.number ? QVariant(*cell.number) : QVariant(cell.text);
    default:
        return {};
    }
}

void TableModel::set(QStringList headers, std::vector<Row> rows) {
    beginResetModel();
    headers_ = std::move(headers);
    rows_ = std::move(rows);
    for (Row& row : rows_)
        row.resize(headers_.size());
    endResetModel();
}

int TableModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : int(rows_.size());
}

int TableModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : int(headers_.size());
}

QVariant TableModel::data(const QModelIndex& index, int role) const {
    return index.isValid() ? cell_data(rows_[index.row()][index.column()], role) : QVariant();
}

QVariant TableModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || section < 0 || section >= headers_.size() || role == Qt::ForegroundRole)
        return {};
    // A heading is aligned like the cells below it.
    Cell header = rows_.empty() ? Cell() : rows_.front()[section];
    header.text = headers_[section];
    return cell_data(header, role);
}

void style_table(QTableView& view) {
    view.setItemDelegate(new OwnDirection(&view));
    view.setSelectionBehavior(QAbstractItemView::SelectRows);
    view.setSelectionMode(QAbstractItemView::SingleSelection);
    view.setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    view.setTabKeyNavigation(false);
    view.setShowGrid(false);
    view.setWordWrap(false);
    view.verticalHeader()->hide();
    view.verticalHeader()->setDefaultSectionSize(view.fontMetrics().height() + 9);
    QHeaderView* header = view.horizontalHeader();
    header->setHighlightSections(false);
    header->setTextElideMode(Qt::ElideRight);
    header->setStretchLastSection(true);
    header->setResizeContentsPrecision(50);
    header->setSortIndicator(-1, Qt::AscendingOrder);
    header->setSortIndicatorClearable(true);
    view.setSortingEnabled(true);
}

void fit_columns(QTableView& view, int characters) {
    view.resizeColumnsToContents();
    const int widest = characters * view.fontMetrics().averageCharWidth();
    for (int column = 0; column < view.model()->columnCount(); ++column)
        if (view.columnWidth(column) > widest)
            view.setColumnWidth(column, widest);
}

std::vector<int> selected_view_rows(const QTableView& view) {
    std::vector<int> rows;
    for (const QItemSelectionRange& range : view.selectionModel()->selection())
        for (int row = range.top(); row <= range.bottom(); ++row)
            rows.push_back(row);
    // Sorting or hidden columns can split one row into several ranges.
    std::ranges::sort(rows);
    rows.erase(std::unique(rows.begin(), rows.end()), rows.end());
    return rows;
}

Table::Table(QWidget* parent)
    : QTableView(parent), values_(new TableModel(this)), sorted_(new QSortFilterProxyModel(this)) {
    sorted_->setSourceModel(values_);
    sorted_->setSortRole(TableModel::sort_role);
    sorted_->setSortCaseSensitivity(Qt::CaseInsensitive);
    QTableView::setModel(sorted_);
    style_table(*this);
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, &Table::selection_changed);
}

void Table::set(QStringList headers, std::vector<Row> rows) {
    values_->set(std::move(headers), std::move(rows));
    horizontalHeader()->setStretchLastSection(false);
    fit_columns(*this);
    stretch_column(stretched_);
}

void Table::stretch_column(int column) {
    stretched_ = column;
    // A last column of numbers would be carried far off to the right.
    const QVariant last = values_->index(0, values_->columnCount() - 1).data(TableModel::sort_role);
    horizontalHeader()->setStretchLastSection(column < 0 && last.typeId() != QMetaType::Double);
    if (column >= 0 && column < values_->columnCount())
        horizontalHeader()->setSectionResizeMode(column, QHeaderView::Stretch);
}

void Table::fit_height(int most_rows) {
    const int header = horizontalHeader()->isHidden() ? 0 : horizontalHeader()->sizeHint().height();
    setFixedHeight(header + std::min(values_->rowCount(), most_rows) * verticalHeader()->defaultSectionSize() +
                   2 * frameWidth() + 2);
}

int Table::selected_row() const {
    const std::vector<int> rows = selected_rows();
    return rows.empty() ? -1 : rows.front();
}

std::vector<int> Table::selected_rows() const {
    std::vector<int> rows = selected_view_rows(*this);
    for (int& row : rows)
        row = sorted_->mapToSource(sorted_->index(row, 0)).row();
    return rows;
}

void Table::select_row(int row) {
    selectionModel()->setCurrentIndex(sorted_->mapFromSource(values_->index(row, 0)),
                                      QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
}

} // namespace ductus

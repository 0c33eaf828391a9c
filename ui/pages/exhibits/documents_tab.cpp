#include "ui/pages/exhibits/documents_tab.h"

#include "ui/pages/exhibits/case_editor.h"
#include "ui/pages/exhibits/document_reader.h"
#include "ui/pages/exhibits/filter_bar.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layout.h"
#include "ui/widgets/table.h"

#include <QHeaderView>
#include <QPushButton>
#include <QVBoxLayout>

namespace ductus {

DocumentsTab::DocumentsTab(CaseEditor& editor, QWidget* parent)
    : QWidget(parent), editor_(editor), filter_(new FilterBar), model_(new DocumentModel(this)),
      table_(named(new QTableView, "documents", tr("Documents"))), reader_(new DocumentReader(editor)),
      count_(named(muted_label(), "document_count", {})), assign_(make_button(tr("Role and details…"), "assign")),
      join_(make_button(tr("Join…"), "join")), cut_(make_button(tr("Cut…"), "cut")),
      withdraw_(make_button(tr("Withdraw…"), "withdraw")) {
    table_->setModel(model_);
    style_table(*table_);
    table_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    QPushButton* select_all = make_button(tr("Select all"), "select_all");

    auto* list = new QWidget;
    QVBoxLayout* list_layout = flush_layout(list);
    list_layout->addWidget(table_, 1);
    list_layout->addLayout(row_of({select_all, count_, nullptr, assign_, join_, cut_, withdraw_}));
    QVBoxLayout* layout = flush_layout(this);
    layout->addWidget(filter_);
    layout->addWidget(make_splitter(list, 62, reader_, 38), 1);

    connect(filter_, &FilterBar::changed, this, &DocumentsTab::rearrange);
    connect(table_->horizontalHeader(), &QHeaderView::sortIndicatorChanged, this, &DocumentsTab::rearrange);
    connect(table_->selectionModel(), &QItemSelectionModel::selectionChanged, this, &DocumentsTab::update_actions);
    connect(table_->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this] { reader_->show_document(current_record()); });
    connect(select_all, &QPushButton::clicked, table_, &QTableView::selectAll);
    connect(table_, &QTableView::doubleClicked, assign_, &QPushButton::click);
    connect(assign_, &QPushButton::clicked, this, [this] { editor_.assign(selected_records()); });
    connect(join_, &QPushButton::clicked, this, [this] { editor_.join(selected_records()); });
    connect(cut_, &QPushButton::clicked, this, [this] { editor_.cut(selected_records()); });
    connect(withdraw_, &QPushButton::clicked, this, [this] { editor_.withdraw(selected_records()); });
    update_actions();
}

void DocumentsTab::set_documents(SharedDocuments documents) {
    documents_ = std::move(documents);
    rearrange();
}

void DocumentsTab::rearrange() {
    if (!documents_)
        return;
    DocumentQuery query = filter_->query();
    const QHeaderView& header = *table_->horizontalHeader();
    if (header.sortIndicatorSection() >= 0)
        query.sort_by = DocumentColumn(header.sortIndicatorSection());
    query.order = header.sortIndicatorOrder();
    editor_.banner().watch_quietly(arranging_.replace(editor_.open_case().jobs().run(
        this, tr("Sorting documents"),
        [documents = documents_, query](const Progress&) { return arrange_documents(documents, query); },
        [this](DocumentRows rows) { show_rows(std::move(rows)); })));
}

void DocumentsTab::show_rows(DocumentRows rows) {
    const QString current = current_record() ? current_record()->fields.id : QString();
    const QStringList selected = ids_of(selected_records());
    const bool documents_changed = rows.all != model_->rows().all;
    model_->set(std::move(rows));
    if (documents_changed) {
        const std::vector<DocumentColumn>& blank = model_->rows().blank_columns;
        for (int column = 0; column < model_->columnCount(); ++column)
            table_->setColumnHidden(column, std::ranges::count(blank, DocumentColumn(column)) > 0);
        fit_columns(*table_, 26);
        // Where the table ends with its numbers, the authors' names get the spare width.
        const bool ends_with_words = std::ranges::count_if(blank, [](DocumentColumn column) {
                                         return column > DocumentColumn::Words;
                                     }) == model_->columnCount() - int(DocumentColumn::Words) - 1;
        table_->horizontalHeader()->setStretchLastSection(!ends_with_words);
        table_->horizontalHeader()->setSectionResizeMode(
            int(DocumentColumn::Author), ends_with_words ? QHeaderView::Stretch : QHeaderView::Interactive);
        // Columns are fitted to the first rows, which seldom show every role.
        const int role = int(DocumentColumn::Role);
        const int longest_role = fontMetrics().horizontalAdvance(role_label(Role::Questioned)) + 24;
        table_->setColumnWidth(role, std::max(table_->columnWidth(role), longest_role));
    }
    reselect(current, {selected.begin(), selected.end()});
    update_actions();
}

void DocumentsTab::reselect(const QString& current, const QSet<QString>& selected) {
    const std::vector<const DocumentRecord*>& shown = model_->rows().shown;
    if (shown.empty()) {
        reader_->show_document(nullptr);
        return;
    }
    // Qt slows with each separate range, so a large selection is let go.
    const bool keep_selection = selected.size() <= 500;
    QModelIndex current_index = model_->index(0, 0);
    QItemSelection selection;
    for (int row = 0; row < std::ssize(shown); ++row) {
        const QModelIndex index = model_->index(row, 0);
        if (shown[row]->fields.id == current)
            current_index = index;
        if (keep_selection && selected.contains(shown[row]->fields.id))
            selection.select(index, index);
    }
    if (selection.isEmpty())
        selection.select(current_index, current_index);
    table_->selectionModel()->select(selection, QItemSelectionModel::Select | QItemSelectionModel::Rows);
    table_->selectionModel()->setCurrentIndex(current_index, QItemSelectionModel::NoUpdate);
}

const DocumentRecord* DocumentsTab::current_record() const {
    const QModelIndex current = table_->currentIndex();
    return current.isValid() ? model_->rows().shown.at(current.row()) : nullptr;
}

std::vector<const DocumentRecord*> DocumentsTab::selected_records() const {
    std::vector<const DocumentRecord*> records;
    for (const int row : selected_view_rows(*table_))
        if (const DocumentRecord* record = model_->rows().shown.at(row); !record->withdrawn)
            records.push_back(record);
    return records;
}

void DocumentsTab::update_actions() {
    const std::size_t selected = selected_records().size();
    const bool can_change = editor_.open_case().can_change();
    for (QPushButton* button : {assign_, cut_, withdraw_})
        button->setEnabled(can_change && selected > 0);
    join_->setEnabled(can_change && selected > 1);
    const QString shown = tr("%L1 of %L2 shown").arg(model_->rowCount()).arg(model_->rows().available);
    count_->setText(selected > 1 ? tr("%1, %L2 selected").arg(shown).arg(selected) : shown);
}

} // namespace ductus

#include "ui/pages/exhibits/document_model.h"

#include "ui/pages/exhibits/roles.h"
#include "ui/widgets/colours.h"

#include <QCollator>

#include <array>

namespace ductus {
namespace {

struct DocumentColumnInfo {
    const char* header;
    /// Null where the column is no plain field.
    QString Document::*field;
};

constexpr std::array<DocumentColumnInfo, std::size_t(DocumentColumn::Count)> document_columns{{
    {QT_TRANSLATE_NOOP("ductus::Tr", "Document"), &Document::id},
    {QT_TRANSLATE_NOOP("ductus::Tr", "Role"), nullptr},
    {QT_TRANSLATE_NOOP("ductus::Tr", "Author"), &Document::author},
    {QT_TRANSLATE_NOOP("ductus::Tr", "Words"), nullptr},
    {QT_TRANSLATE_NOOP("ductus::Tr", "Date"), &Document::date},
    {QT_TRANSLATE_NOOP("ductus::Tr", "Sender"), &Document::sender},
    {QT_TRANSLATE_NOOP("ductus::Tr", "Recipients"), &Document::recipients},
    {QT_TRANSLATE_NOOP("ductus::Tr", "Title"), &Document::title},
    {QT_TRANSLATE_NOOP("ductus::Tr", "Genre"), &Document::genre},
    {QT_TRANSLATE_NOOP("ductus::Tr", "Group"), &Document::group},
    {QT_TRANSLATE_NOOP("ductus::Tr", "Claimed author"), &Document::claimed},
}};

bool answers_query(const DocumentRecord& record, const DocumentQuery& query) {
    const Document& fields = record.fields;
    const auto holds_text = [&](const DocumentColumnInfo& column) {
        return column.field && (fields.*column.field).contains(query.text, Qt::CaseInsensitive);
    };
    return (query.ids.isEmpty() || query.ids.contains(fields.id)) && is_selected(query.selection, fields) &&
           (query.text.isEmpty() || std::ranges::any_of(document_columns, holds_text));
}

void sort_documents(std::vector<const DocumentRecord*>& records, DocumentColumn column, Qt::SortOrder order) {
    // "note-2" comes before "note-10". The C locale's collator knows neither numbers nor letter case.
    QCollator collator(QLocale().language() == QLocale::C ? QLocale(QLocale::English) : QLocale());
    collator.setNumericMode(true);
    const auto field = document_columns.at(std::size_t(column)).field;
    const auto before = [&](const DocumentRecord* a, const DocumentRecord* b) {
        if (order == Qt::DescendingOrder)
            std::swap(a, b);
        if (field)
            return collator.compare(a->fields.*field, b->fields.*field) < 0;
        return column == DocumentColumn::Words ? a->words < b->words : a->fields.role < b->fields.role;
    };
    std::ranges::stable_sort(records, before);
}

Cell document_cell(const DocumentRecord& record, DocumentColumn column) {
    Cell cell;
    if (column == DocumentColumn::Role)
        cell = record.withdrawn ? Cell(Tr::tr("withdrawn")) : role_cell(record.fields.role);
    else if (column == DocumentColumn::Words)
        cell = Cell::count(record.words);
    else if (column == DocumentColumn::Date)
        cell = record.fields.date.section('T', 0, 0);
    else
        cell = record.fields.*document_columns.at(std::size_t(column)).field;
    return record.withdrawn ? cell.coloured(colours::faint) : cell;
}

} // namespace

DocumentRows arrange_documents(const SharedDocuments& all, const DocumentQuery& query) {
    DocumentRows rows{.all = all};
    for (const DocumentRecord& record : *all) {
        if (record.withdrawn && !query.with_withdrawn)
            continue;
        ++rows.available;
        if (answers_query(record, query))
            rows.shown.push_back(&record);
    }
    if (query.sort_by)
        sort_documents(rows.shown, *query.sort_by, query.order);
    for (std::size_t column = 0; column < document_columns.size(); ++column) {
        const auto field = document_columns[column].field;
        if (field &&
            std::ranges::all_of(*all, [field](const auto& record) { return (record.fields.*field).isEmpty(); }))
            rows.blank_columns.push_back(DocumentColumn(column));
    }
    return rows;
}

QStringList ids_of(std::span<const DocumentRecord* const> records) {
    QStringList ids;
    for (const DocumentRecord* record : records)
        ids.append(record->fields.id);
    return ids;
}

void DocumentModel::set(DocumentRows rows) {
    beginResetModel();
    rows_ = std::move(rows);
    endResetModel();
}

int DocumentModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : int(rows_.shown.size());
}

int DocumentModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : int(DocumentColumn::Count);
}

QVariant DocumentModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    return cell_data(document_cell(*rows_.shown[index.row()], DocumentColumn(index.column())), role);
}

QVariant DocumentModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount())
        return {};
    const QString header = Tr::tr(document_columns.at(section).header);
    return cell_data(DocumentColumn(section) == DocumentColumn::Words ? Cell(header, 0) : Cell(header), role);
}

} // namespace ductus

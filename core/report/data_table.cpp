#include "core/report/data_table.h"

namespace ductus {
namespace {

QString csv_field(const DataCell& cell) {
    if (cell.number && cell.number_says_all)
        return QString::number(*cell.number, 'g', 10);
    QString text = cell.text;
    const QString start = text.trimmed().left(1);
    if (!start.isEmpty() && QStringLiteral("=+-@").contains(start))
        text.prepend('\'');
    return '"' + text.replace('"', "\"\"") + '"';
}

template <class Cells>
QByteArray csv_line(const Cells& cells) {
    QStringList fields;
    for (const auto& cell : cells)
        fields.append(csv_field(cell));
    return fields.join(',').toUtf8() + "\r\n";
}

} // namespace

QByteArray to_csv(const DataTable& table) {
    QByteArray csv = "\xEF\xBB\xBF" + csv_line(table.headers);
    for (const auto& row : table.rows)
        csv += csv_line(row);
    return csv;
}

} // namespace ductus

#include "core/casefile/seals.h"

#include "core/base/sha256.h"

namespace ductus {

QByteArray row_sha256(QByteArrayView scope, std::int64_t number, const SqlValues& values) {
    Sha256 hash;
    hash.add_field(scope).add_field(SqlValue(number).utf8);
    for (const SqlValue& value : values)
        hash.add_field(value.utf8);
    return hash.finish().toLatin1();
}

QByteArray row_sha256(QByteArrayView scope, const Query& row) {
    Sha256 hash;
    hash.add_field(scope).add_field(row.bytes(0));
    int end = row.columns();
    while (end > 2 && row.is_null(end - 1))
        --end;
    for (int column = 2; column < end; ++column)
        hash.add_field(row.bytes(column));
    return hash.finish().toLatin1();
}

QString row_title(std::string_view table, std::int64_t number, const QString& name) {
    if (table == "details")
        return Tr::tr("The case's details");
    if (table == "findings" && !name.isEmpty())
        return Tr::tr("Finding %1, on \"%2\"").arg(QString::number(number), name);
    const QString kind = table == "exhibits"    ? Tr::tr("Exhibit %1")
                         : table == "documents" ? Tr::tr("Document %1")
                         : table == "models"    ? Tr::tr("Model %1")
                         : table == "findings"  ? Tr::tr("Finding %1")
                         : table == "notes"     ? Tr::tr("Note %1")
                         : table == "edits"     ? Tr::tr("Record of edit %1")
                                                : Tr::tr("Record %1");
    return kind.arg(name.isEmpty() ? QString::number(number) : Tr::tr("\"%1\"").arg(name));
}

QString tampering(std::string_view table, const QString& name, std::int64_t number) {
    return Tr::tr("%1: changed outside Ductus.").arg(row_title(table, number, name));
}

TamperedRow::TamperedRow(std::string_view table, const QString& name, std::int64_t number)
    : Error(tampering(table, name, number) + u' ' +
            Tr::tr("Check the case to see all that differs, and go back to an earlier copy.")),
      mismatch(tampering(table, name, number)) {}

} // namespace ductus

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
    for (int column = 2; column < row.columns(); ++column)
        hash.add_field(row.bytes(column));
    return hash.finish().toLatin1();
}

QString tampering(const std::string& table, const QString& name) {
    const QString sentence = table == "exhibits"    ? Tr::tr("The exhibit \"%1\" was changed outside Ductus.")
                             : table == "documents" ? Tr::tr("The document \"%1\" was changed outside Ductus.")
                             : table == "models"    ? Tr::tr("The model \"%1\" was changed outside Ductus.")
                             : table == "findings"  ? Tr::tr("A finding on \"%1\" was changed outside Ductus.")
                             : table == "notes"     ? Tr::tr("The examiner's note \"%1\" was changed outside Ductus.")
                             : table == "edits" ? Tr::tr("The record of the edit \"%1\" was changed outside Ductus.")
                                                : Tr::tr("The details of \"%1\" were changed outside Ductus.");
    return sentence.arg(name);
}

} // namespace ductus

#include "core/casefile/details.h"

namespace ductus {

StoredDetails stored_details(Transaction& transaction) {
    Query row = transaction.query(
        "SELECT title, reference, examiner, notes, created, primary_model FROM details WHERE number = 1");
    transaction.database().require(row.next());
    return {{row.text(0), row.text(1), row.text(2), row.text(3), row.text(4)}, row.text(5)};
}

void store_details(Transaction& transaction, const StoredDetails& stored) {
    const CaseDetails& details = stored.details;
    transaction.replace_row(
        "details", 1,
        {details.title, details.reference, details.examiner, details.notes, details.created, stored.primary_model});
}

} // namespace ductus

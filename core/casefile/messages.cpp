#include "core/casefile/messages.h"

namespace ductus {

QStringList ids_of_message(Transaction& transaction, const QString& message_id) {
    // The second condition lets SQLite use the partial index.
    Query row = transaction.query("SELECT id FROM documents WHERE message_id = ? AND message_id <> '' ORDER BY number",
                                  {message_id});
    QStringList ids;
    while (row.next())
        ids += row.text(0);
    return ids;
}

} // namespace ductus

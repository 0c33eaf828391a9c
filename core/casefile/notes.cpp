#include "core/casefile/notes.h"

namespace ductus {

std::vector<StoredNote> stored_notes(Transaction& transaction, const QString& kind) {
    std::vector<StoredNote> notes;
    Query row = transaction.query("SELECT number, name, body FROM notes WHERE kind = ? ORDER BY number", {kind});
    while (row.next()) {
        transaction.require_intact("notes", row.integer(0));
        notes.push_back({row.integer(0), row.text(1), row.bytes(2).toByteArray()});
    }
    return notes;
}

bool store_note(Transaction& transaction, const QString& kind, const QString& name, const QByteArray& body) {
    const std::vector<StoredNote> notes = stored_notes(transaction, kind);
    const auto old = std::ranges::find(notes, name, &StoredNote::name);
    if (body == (old == notes.end() ? QByteArray() : old->body))
        return false;
    if (body.isEmpty())
        transaction.remove_row("notes", old->number);
    else if (old == notes.end())
        transaction.add_row("notes", transaction.next_number("notes"), {name, kind, body});
    else
        transaction.replace_row("notes", old->number, {name, kind, body});
    return true;
}

} // namespace ductus

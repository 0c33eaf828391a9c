#include "core/workflow/case/verbal_scale.h"

#include "core/casefile/notes.h"
#include "core/evaluation/conclusion_settings.h"
#include "core/workflow/private/store.h"
#include "core/workflow/workspace_store.h"

#include <QJsonObject>

namespace ductus {

constexpr auto scale_key = WordingSettings::scale_key;

QString case_scale(const Workspace& workspace) {
    if (workspace.store().keeps_stored_scales)
        return {};
    const std::vector<StoredNote> notes = read_case(workspace, stored_notes, scale_key);
    return notes.empty() ? QString() : QString::fromUtf8(notes.front().body);
}

void set_case_scale(Workspace& workspace, const QString& scale) {
    const QString chosen = checked_scale(scale);
    Transaction transaction = begin_writing(workspace);
    if (store_note(transaction, scale_key, scale_key, chosen.toUtf8()))
        transaction.commit(LogAction::Details, {{scale_key, chosen}});
}

QString checked_scale(const QString& name) {
    return name.isEmpty() ? name : resolve_settings(WordingSettings{}.described(), {{scale_key, name}}).first();
}

} // namespace ductus

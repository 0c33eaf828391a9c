#include "core/ingest/screening/safe_remedies.h"

namespace ductus {

bool has_safe_remedy(const Concern& concern) {
    static const QStringList kinds{"exact_duplicates", "near_duplicates", "short_duplicates",
                                   "candidate_name",   "sign_off",        "automated_sender"};
    return concern.remedy.action != Remedy::Action::None && kinds.contains(concern.kind);
}

} // namespace ductus

#pragma once

#include "core/report/exploring/comparison_section.h"
#include "core/workflow/json.h"

namespace ductus {

inline const QStringList& json_keys(SearchKind /*kind*/) {
    static const QStringList keys{"words", "wildcards", "characters", "pattern"};
    return keys;
}

inline const QStringList& json_keys(Layout /*layout*/) {
    static const QStringList keys{"ignored", "kept"};
    return keys;
}

DUCTUS_JSON_FORM(Search, forms, kind, match_case, layout)
DUCTUS_JSON_FORM(VariantSet, name, search)
DUCTUS_JSON_FORM(ComparisonRequest, questioned, known, remark)

} // namespace ductus

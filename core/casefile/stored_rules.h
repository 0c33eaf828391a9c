#pragma once

#include "core/casefile/migrations.h"
#include "core/evaluation/rules_version.h"

namespace ductus {

static_assert(rules_version == 2 && case_format_version >= 2,
              "New rules need a new format version, or the Ductus before would take their findings for its own.");

/// The version of the rules in a `rules` column, which is NULL in a row of format version 1.
inline int rules_in(const Query& row, int column) {
    return row.is_null(column) ? first_rules_version : int(row.integer(column));
}

} // namespace ductus

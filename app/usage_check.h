#pragma once

#include "app/invocation.h"

namespace ductus {

/// Returns what `check` does. An Error of it becomes a UsageError: its arguments are wrong whatever the case holds.
template <class Check>
auto checked_as_usage(const Check& check) {
    try {
        return check();
    } catch (const Error& error) {
        throw UsageError(error.message());
    }
}

} // namespace ductus

#pragma once

#include "core/workflow/workspace.h"

namespace ductus {

/// The verbal scale in which the case words every likelihood ratio, old or new. While it is empty, each ratio keeps the
/// scale that its model was trained with.
QString case_scale(const Workspace& workspace);
/// Logs the choice. It is only wording, so no model or finding becomes stale.
void set_case_scale(Workspace& workspace, const QString& scale);

/// The stored spelling of a scale's name, which may be empty. Throws an Error that lists the scales.
QString checked_scale(const QString& name);

/// Gives the case's `scale`, if it has one, to a result or to each of several.
template <class Result>
void apply_case_scale(const QString& scale, Result& result) {
    if constexpr (requires { result.begin(); }) {
        for (auto& one : result)
            apply_case_scale(scale, one);
    } else if (!scale.isEmpty()) {
        result.scale = scale;
    }
}

} // namespace ductus

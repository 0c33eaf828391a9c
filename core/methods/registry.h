#pragma once

#include "core/methods/method.h"

namespace ductus {

/// Every method, the default first. Each has the `mask`, `tagger` and `layout` settings beside its own.
std::span<const std::shared_ptr<const Method>> all_methods();

/// Throws an Error that lists the names if there is no such method. An empty name gives the default.
const Method& find_method(const QString& name);

} // namespace ductus

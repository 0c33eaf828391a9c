#pragma once

namespace ductus {

/// The version of the rules by which conclusions are drawn. Raise it with any change after which the same texts could
/// get another name or ratio: stored findings are then marked, and stored models must be trained again.
constexpr int rules_version = 2;
/// What was stored without a version has this one.
constexpr int first_rules_version = 1;

} // namespace ductus

#pragma once

#include "core/base/document.h"
#include "ui/widgets/table.h"

class QComboBox;

namespace ductus {

/// The role's name in its colour.
Cell role_cell(Role role);

/// Offers `no_role`, then each role; `explained` adds what each one means.
QComboBox* make_role_choice(const QString& no_role, bool explained);
std::optional<Role> chosen_role(const QComboBox& choice);

} // namespace ductus

#pragma once

#include <QString>

namespace ductus {

/// Whether the address is one that programs send from, such as no-reply@example.org.
bool is_automated_sender(const QString& sender);

} // namespace ductus

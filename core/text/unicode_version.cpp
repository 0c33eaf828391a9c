#include "core/text/unicode_version.h"

#include <unicode/uversion.h>

#include <array>

namespace ductus {

QString icu_version() {
    std::array<std::uint8_t, U_MAX_VERSION_LENGTH> version{};
    u_getVersion(version.data());
    return QStringLiteral("%1.%2").arg(int(version[0])).arg(int(version[1]));
}

} // namespace ductus

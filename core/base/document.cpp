#include "core/base/document.h"

#include "core/base/tr.h"

#include <array>

namespace ductus {
namespace {

constexpr std::array role_keys{QT_TRANSLATE_NOOP("ductus::Tr", "unassigned"), QT_TRANSLATE_NOOP("ductus::Tr", "known"),
                               QT_TRANSLATE_NOOP("ductus::Tr", "questioned"),
                               QT_TRANSLATE_NOOP("ductus::Tr", "reference")};

} // namespace

QString role_key(Role role) {
    return QString::fromLatin1(role_keys.at(std::size_t(role)));
}

QString role_label(Role role) {
    return Tr::tr(role_keys.at(std::size_t(role)));
}

std::optional<Role> parse_role(QStringView key) {
    for (std::size_t i = 0; i < role_keys.size(); ++i)
        if (key.trimmed().compare(QLatin1String(role_keys[i]), Qt::CaseInsensitive) == 0)
            return Role(i);
    return std::nullopt;
}

} // namespace ductus

#pragma once

#include "core/base/tr.h"

#include <QLocale>
#include <QStringList>

namespace ductus {

/// "a, b and 12 more". A single further item is named too, as counting it would save no room.
inline QString first_few(const QStringList& items, qsizetype named, const QString& separator = QStringLiteral(", ")) {
    if (items.size() <= named + 1)
        return items.join(separator);
    return Tr::tr("%1 and %2 more").arg(items.first(named).join(separator), QLocale().toString(items.size() - named));
}

} // namespace ductus

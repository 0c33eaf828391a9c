#include "core/ingest/reader.h"

namespace ductus {

bool has_suffix(const QString& name, std::initializer_list<const char*> suffixes) {
    return std::ranges::any_of(
        suffixes, [&](const char* suffix) { return name.endsWith(QLatin1String(suffix), Qt::CaseInsensitive); });
}

} // namespace ductus

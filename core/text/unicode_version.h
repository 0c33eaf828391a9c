#pragma once

#include <QString>

namespace ductus {

/// Of the ICU library in use, such as "72.1". Its dictionaries and its knowledge of new letters affect how words are
/// cut.
QString icu_version();

} // namespace ductus

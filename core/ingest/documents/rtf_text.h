#pragma once

#include "core/base/progress.h"

#include <QByteArrayView>

namespace ductus {

/// The accepted text of an RTF file's body. Throws an Error if it is cut short or nested past the limit.
QString rtf_text(QByteArrayView rtf, const Progress& progress = {});

} // namespace ductus

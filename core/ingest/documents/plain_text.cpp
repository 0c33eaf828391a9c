#include "core/ingest/documents/readers.h"

namespace ductus {

const Reader plain_text_reader{"text", [](const QString&, QByteArrayView) { return true; },
                               [](Source& source) { source.add({.text = source.text()}); }};

} // namespace ductus

#pragma once

#include <QByteArray>

namespace ductus {

/// Unpacks the RTF body of an Outlook message (MS-OXRTFCP). Throws an Error if it is damaged.
QByteArray uncompressed_rtf(QByteArrayView packed);

} // namespace ductus

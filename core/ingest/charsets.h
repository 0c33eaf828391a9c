#pragma once

#include "core/base/error.h"

#include <QByteArrayView>
#include <QString>

namespace ductus {

/// The charset that a byte order mark or the bytes themselves point to. Throws an Error for binary data.
QString detect_charset(QByteArrayView bytes);

Error not_text_error();

enum class BadBytes { Refused, Replaced };

/// The text without its byte order mark. Throws an Error for a charset that ICU does not know. Any thread may call it.
QString decode_text(QByteArrayView bytes, const QString& charset, BadBytes bad_bytes = BadBytes::Refused);

bool is_known_charset(const QString& charset);

} // namespace ductus

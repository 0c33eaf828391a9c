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

/// The first bytes of a file as text, well enough to recognise a format by.
QString head_text(QByteArrayView head);

/// Without the half of an emoji that a cut has left at the end. No regular expression matches a text that has one.
inline QStringView whole_characters(QStringView text) {
    return !text.isEmpty() && text.back().isHighSurrogate() ? text.chopped(1) : text;
}

} // namespace ductus

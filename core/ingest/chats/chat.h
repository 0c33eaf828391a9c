#pragma once

#include "core/ingest/reader.h"

class QRegularExpression;

namespace ductus {

/// Hands over a message of the chat named `chat`. One day of a chat is a group. The genre is "chat", unless the
/// examiner or `message` states another.
void add_chat_message(Source& source, const QString& chat, Document message);

/// ISO 8601 for a date that a program wrote. One that cannot be read is reported, and comes back empty.
QString message_date(Source& source, const QString& written);

/// Excludes each match of `pattern` in the message's text.
void exclude_matches(Document& message, const QRegularExpression& pattern, const QString& reason);

/// "Name (number)", as two people may have one name.
QString named_party(const QString& name, const QString& number);

} // namespace ductus

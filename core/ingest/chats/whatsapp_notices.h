#pragma once

#include "core/base/document.h"

namespace ductus {

/// A message's `body` without what WhatsApp certainly wrote itself.
QString whatsapp_typed_text(QString body);

/// Excludes what has the form of WhatsApp's own words, in whatever language. A person might have typed it, so it is
/// kept.
void exclude_likely_whatsapp_notices(Document& message, bool has_attachment);

} // namespace ductus

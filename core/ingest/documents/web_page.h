#pragma once

#include "core/base/document.h"
#include "core/ingest/documents/html_text.h"

namespace ductus {

/// A page or a post as a document, with its block quotations excluded.
Document html_document(QStringView html, HtmlScope scope);

/// The charset that a Content-Type or a page's <meta> names; empty if it names none that is known.
QString declared_charset(QByteArrayView header);

} // namespace ductus

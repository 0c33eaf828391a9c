#pragma once

#include "core/base/document.h"
#include "core/ingest/documents/html_text.h"

namespace ductus {

class Source;

/// The source's HTML, in the charset that it declares unless the examiner or its bytes say otherwise.
QString page_markup(Source& source);

/// A page or a post as a document, with its block quotations excluded.
Document html_document(QStringView html, HtmlScope scope);

/// The same for a page's main text. Throws an Error if that is a conversation which has lost its speakers.
Document web_page_document(Source& source, const QString& markup);

/// The charset that a Content-Type or a page's <meta> names; empty if it names none that is known.
QString declared_charset(QByteArrayView header);

} // namespace ductus

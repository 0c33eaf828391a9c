#pragma once

#include "core/ingest/reader.h"

namespace ductus {

extern const Reader plain_text_reader;
extern const Reader docx_reader;
/// Word 97 to 2003.
extern const Reader doc_reader;
extern const Reader tei_reader;
extern const Reader odt_reader;
extern const Reader pdf_reader;
extern const Reader rtf_reader;
extern const Reader html_reader;
/// Names what to do with a picture, an old Word file and the like.
extern const Reader unsupported_reader;

} // namespace ductus

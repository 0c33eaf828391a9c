#include "core/ingest/documents/readers.h"
#include "core/ingest/import_limits.h"

namespace ductus {
namespace {

void read_plain_text(Source& source) {
    // No charset takes more than four bytes for a character, so this much is known before decoding.
    import_limits::check_document_text(source.bytes().size() / 4);
    source.add({.text = source.text()});
}

} // namespace

const Reader plain_text_reader{"text", [](const QString&, QByteArrayView) { return true; }, read_plain_text};

} // namespace ductus

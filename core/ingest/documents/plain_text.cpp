#include "core/ingest/chats/readers.h"
#include "core/ingest/documents/readers.h"
#include "core/ingest/documents/text_shape.h"
#include "core/ingest/import_limits.h"

namespace ductus {
namespace {

void read_plain_text(Source& source) {
    // No charset takes more than four bytes for a character, so this much is known before decoding.
    import_limits::check_document_text(source.bytes().size() / 4);
    // A WhatsApp export that has lost its suffix.
    if (!has_suffix(source.name(), {".txt"}) &&
        whatsapp_reader.recognises(QStringLiteral("chat.txt"),
                                   source.bytes().first(std::min<qsizetype>(source.bytes().size(), 4096))))
        return whatsapp_reader.read(source);
    add_by_shape(source, {.text = source.text()});
}

} // namespace

const Reader plain_text_reader{"text", [](const QString&, QByteArrayView) { return true; }, read_plain_text};

} // namespace ductus

#include "core/ingest/blogs/readers.h"
#include "core/ingest/chats/readers.h"
#include "core/ingest/documents/readers.h"
#include "core/ingest/mail/readers.h"
#include "core/ingest/tables/readers.h"

namespace ductus {
namespace {

// Readers that look at the content come before those that trust the name.
// clang-format off
const std::array registered_readers{
    &pst_reader,
    &msg_reader,
    &tnef_reader,
    &emlx_reader,
    &mhtml_reader,
    &mbox_reader,
    &eml_reader,
    &whatsapp_reader,
    &telegram_reader,
    &telegram_html_reader,
    &messenger_reader,
    &slack_reader,
    &discord_json_reader,
    &discord_csv_reader,
    &unread_export_reader,
    &x_archive_reader,
    &sms_backup_reader,
    &json_lines_reader,
    &json_reader,
    &pdf_reader,
    &rtf_reader,
    &warc_reader,
    &feed_reader,
    &tei_reader,
    &doc_reader,
    &docx_reader,
    &odt_reader,
    &xlsx_reader,
    &csv_reader,
    &html_reader,
    &unsupported_reader,
};
// clang-format on

} // namespace

const Reader& reader_for(const QString& name, QByteArrayView bytes) {
    const QByteArrayView head = bytes.first(std::min<qsizetype>(bytes.size(), 4096));
    for (const Reader* reader : registered_readers)
        if (reader->recognises(name, head))
            return *reader;
    return plain_text_reader;
}

} // namespace ductus

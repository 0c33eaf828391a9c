#pragma once

#include "core/ingest/reader.h"

namespace ductus {

/// One message: an .eml file, or a file of a Maildir.
extern const Reader eml_reader;
/// One message as Apple Mail stores it.
extern const Reader emlx_reader;
extern const Reader mbox_reader;
/// A saved web page, which is packed like a mail.
extern const Reader mhtml_reader;
enum class HtmlScope;
/// That reader takes the main text only.
void read_mhtml(Source& source, HtmlScope scope);
/// One message as Outlook saves it.
extern const Reader msg_reader;
/// Outlook's winmail.dat.
extern const Reader tnef_reader;
/// Outlook's PST and OST files.
extern const Reader pst_reader;

} // namespace ductus

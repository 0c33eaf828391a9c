#include "core/ingest/mail/header_fields.h"
#include "core/ingest/mail/mail.h"
#include "core/ingest/mail/readers.h"

#include <QRegularExpression>

namespace ductus {
namespace {

bool is_eml(const QString& name, QByteArrayView head) {
    if (has_suffix(name, {".eml"}))
        return true;
    // A saved web page is a MIME message too.
    if (!is_header_line(mail_bytes(head)) || has_suffix(name, {".mht", ".mhtml"}))
        return false;
    // A typed memo has "From:" and "To:" as well, but none of these.
    static const QRegularExpression transport_header(
        R"(\A(?:[^\r\n]+\r?\n)*?(?:Message-ID|Received|Return-Path|Delivered-To|MIME-Version):)",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression in_maildir("(?:^|/)(?:cur|new)/\\d+\\.[^/]+\\.[^/]+$");
    return name.contains(in_maildir) || QString::fromLatin1(mail_bytes(head)).contains(transport_header);
}

void read_eml(Source& source) {
    Mailbox mailbox(source);
    mailbox.add(parse_mail(mail_bytes(source.bytes()), source.options().charset), Tr::tr("the message"));
    mailbox.finish();
}

} // namespace

const Reader eml_reader{"eml", is_eml, read_eml};

} // namespace ductus

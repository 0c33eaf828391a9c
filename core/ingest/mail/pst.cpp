#include "core/ingest/charsets.h"
#include "core/ingest/dates.h"
#include "core/ingest/documents/rtf_text.h"
#include "core/ingest/mail/body.h"
#include "core/ingest/mail/mail.h"
#include "core/ingest/mail/pff_item.h"
#include "core/ingest/mail/readers.h"

#include <QSet>

namespace ductus {
namespace {

/// From MS-OXPROPS.
enum OutlookProperty : std::uint32_t {
    MessageClass = 0x001A,
    MessageSubject = 0x0037,
    SubmitTime = 0x0039,
    RepresentedName = 0x0042,
    RepresentedAddress = 0x0065,
    ConversationIndex = 0x0071,
    SenderName = 0x0C1A,
    SenderAddress = 0x0C1F,
    DeliveryTime = 0x0E06,
    HtmlBody = 0x1013,
    InternetMessageId = 0x1035,
    InternetReferences = 0x1039,
    InReplyToId = 0x1042,
    DisplayName = 0x3001,
    EmailAddress = 0x3003,
    SmtpAddress = 0x39FE,
    InternetCodepage = 0x3FDE,
    SenderSmtpAddress = 0x5D01,
    RepresentedSmtpAddress = 0x5D02,
};

/// An Internet address if there is one, else the name: Exchange's own addresses mean nothing to a reader.
QString outlook_party(const PffProperties& properties, OutlookProperty smtp, OutlookProperty address,
                      OutlookProperty name) {
    for (const OutlookProperty property : {smtp, address}) {
        if (const QString found = properties.text(property); found.contains(u'@') && !found.startsWith(u'/'))
            return found.toLower();
    }
    return properties.text(name);
}

QString outlook_html(const PffProperties& properties) {
    if (properties.is_text(HtmlBody))
        return properties.text(HtmlBody);
    const QByteArray bytes = properties.bytes(HtmlBody);
    const std::uint64_t page = properties.number(InternetCodepage);
    const QString charset = QStringLiteral("windows-%1").arg(page);
    return decode_text(bytes, is_known_charset(charset) ? charset : detect_charset(bytes), BadBytes::Replaced);
}

/// Nothing for an appointment, a contact, a receipt and the like.
std::optional<Mail> outlook_mail(const PffItem& message) {
    const PffProperties properties = message.properties();
    const QString kind = properties.text(MessageClass).toLower();
    if (!kind.startsWith(u"ipm.note") && kind != u"ipm.post" && kind != u"ipm")
        return {};
    Mail mail;
    Document& document = mail.document;
    document.sender = outlook_party(properties, RepresentedSmtpAddress, RepresentedAddress, RepresentedName);
    if (document.sender.isEmpty())
        document.sender = outlook_party(properties, SenderSmtpAddress, SenderAddress, SenderName);
    QStringList recipients;
    for (const PffProperties& recipient : message.recipients())
        recipients += outlook_party(recipient, SmtpAddress, EmailAddress, DisplayName);
    document.recipients = recipients.join(u", ");
    // A subject may begin with a mark and the length of its "Re: " (MS-PST 2.5.3.1.1.1).
    const QString subject = properties.text(MessageSubject);
    document.title = subject.mid(subject.startsWith(u'\1') ? 2 : 0).simplified();
    // Times count tenths of a microsecond from 1601.
    const std::uint64_t submitted = properties.number(SubmitTime);
    if (const std::uint64_t time = submitted != 0 ? submitted : properties.number(DeliveryTime); time != 0)
        document.date = iso_moment(qint64(time / 10'000'000) - 11'644'473'600);
    document.message_id = message_ids_in(properties.text(InternetMessageId)).value(0);
    mail.ancestors = message_ids_in(properties.text(InternetReferences) + properties.text(InReplyToId));
    mail.thread_index = properties.bytes(ConversationIndex);

    MailBody body;
    body.add_plain(message.plain_body());
    if (body.length() == 0)
        body.add_html(outlook_html(properties));
    if (const QByteArray rtf = body.length() == 0 ? message.rtf_body() : QByteArray(); !rtf.isEmpty())
        body.add_plain(rtf_text(rtf));
    body.move_into(document);
    if (kind.startsWith(u"ipm.note.rules."))
        mark_as_automatic(document);
    return mail;
}

/// Calls `read`, and reports an Error that it throws as the fault of that one place.
template <class Read>
void read_or_skip(Source& source, const QString& place, const Read& read) {
    try {
        read();
    } catch (const Error& error) {
        source.skip(place, error.message());
    }
}

struct OutlookFolder {
    PffItem item;
    QString name;
    int messages = 0;
};

std::vector<OutlookFolder> outlook_folders(const PffFile& file, Source& source) {
    std::vector<OutlookFolder> folders;
    folders.push_back({file.root_folder()});
    // A damaged file may list a folder inside itself.
    QSet<std::uint32_t> seen{folders.front().item.identifier()};
    for (std::size_t next = 0; next < folders.size(); ++next) {
        source.progress().check();
        const QString place = Tr::tr("folder \"%1\"").arg(folders[next].name);
        int count = 0;
        read_or_skip(source, place, [&] { folders[next].messages = folders[next].item.message_count(); });
        read_or_skip(source, place, [&] { count = folders[next].item.folder_count(); });
        for (int i = 0; i < count; ++i) {
            read_or_skip(source, Tr::tr("%1, subfolder %2").arg(place, QString::number(i + 1)), [&] {
                PffItem folder = folders[next].item.folder(i);
                if (seen.contains(folder.identifier()))
                    return;
                seen += folder.identifier();
                const QString name = folder.properties().text(DisplayName);
                folders.push_back({std::move(folder), name});
            });
        }
    }
    return folders;
}

void read_pst(Source& source) {
    const PffFile file(source.local_file());
    const std::vector<OutlookFolder> folders = outlook_folders(file, source);
    double total = 0;
    for (const OutlookFolder& folder : folders)
        total += folder.messages;
    Mailbox mailbox(source);
    double done = 0;
    for (const OutlookFolder& folder : folders) {
        for (int i = 0; i < folder.messages; ++i) {
            source.progress().report(done++ / total);
            const QString place = Tr::tr("folder \"%1\", message %2").arg(folder.name, QString::number(i + 1));
            std::optional<Mail> mail;
            read_or_skip(source, place, [&] { mail = outlook_mail(folder.item.message(i)); });
            if (mail)
                mailbox.add(std::move(*mail), place);
        }
    }
    mailbox.finish();
}

} // namespace

const Reader pst_reader{"pst", [](const QString&, QByteArrayView head) { return head.startsWith("!BDN"); }, read_pst};

} // namespace ductus

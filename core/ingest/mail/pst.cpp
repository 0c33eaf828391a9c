#include "core/ingest/mail/origin.h"
#include "core/ingest/mail/pff_item.h"
#include "core/ingest/mail/readers.h"

#include <QSet>

namespace ductus {
namespace {

OutlookMessage pst_message(PffItem opened) {
    const auto item = std::make_shared<const PffItem>(std::move(opened));
    OutlookMessage message{.owner = item, .properties = item->properties()};
    for (const PffProperties& recipient : item->recipients())
        message.recipients.emplace_back(recipient);
    message.attachment_count = [item] { return item->attachment_count(); };
    message.attachment = [item](int index) {
        const auto attachment = std::make_shared<const PffItem>(item->attachment(index));
        return OutlookAttachment{attachment, attachment->properties(),
                                 [attachment] { return pst_message(attachment->attached_message()); }};
    };
    return message;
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
                const QString name = folder.properties().text(outlook::DisplayName, source.options().charset);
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
            std::optional<OutlookItem> item;
            read_or_skip(source, place,
                         [&] { item = outlook_item(pst_message(folder.item.message(i)), source.options().charset); });
            if (!item)
                continue;
            item->mail.is_spam |= is_spam_folder(folder.name);
            if (item->why_no_mail.isEmpty())
                mailbox.add(std::move(item->mail), place);
            else
                mailbox.pass_over(item->mail, place, item->why_no_mail);
        }
    }
    mailbox.finish();
}

} // namespace

const Reader pst_reader{"pst", [](const QString&, QByteArrayView head) { return head.startsWith("!BDN"); }, read_pst};

} // namespace ductus

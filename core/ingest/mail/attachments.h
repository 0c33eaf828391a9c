#pragma once

#include "core/ingest/reader.h"

#include <memory>

namespace ductus {

struct Mail;

/// A part of a mail that is not its text. It has bytes, a message or a fault; a picture may have none of them.
struct Attachment {
    QString name;
    /// As its mail states them: "application/pdf", and the charset of a text.
    QString type;
    QString charset;
    QByteArray bytes;
    std::shared_ptr<const Mail> message;
    /// Why it cannot be had.
    QString fault;
};

/// Mails within mails, and archives within those.
constexpr int deepest_attachment = 4;
Error attached_too_deep();

/// Reads the attachments of one file's mails as unassigned documents. Those that hold no text are ordinary and no
/// fault of the import, so they are named in one wholly excluded document instead of being reported as skipped.
class AttachmentReader {
public:
    explicit AttachmentReader(Source& source) : source_(source) {}

    /// True if they gave a document. `place` names the mail for the user.
    bool read(const Mail& mail, const QString& place);
    void name_unread(const QString& name, const QString& place, const QString& cause);
    /// Hands over the documents. They wait for it so that the mails keep their numbers.
    void finish(bool has_mail);

private:
    struct Unread {
        QString name;
        QString place;
        QString cause;
    };

    void keep(Document document);
    void hand_over();
    void list_unread();

    Source& source_;
    std::vector<Document> waiting_;
    qint64 waiting_size_ = 0;
    bool has_documents_ = false;
    std::vector<Unread> unread_;
};

} // namespace ductus

#pragma once

#include "core/ingest/reader.h"

#include <QHash>

namespace ductus {

/// One message, from whatever store.
struct Mail {
    Document document;
    /// The Message-IDs of the messages before it in its thread, the oldest first.
    QStringList ancestors;
    /// Outlook's key to the thread.
    QByteArray thread_index;
};

/// Parses an RFC 5322 message. The text is what the sender typed: no attachment and no attached message.
/// `unlabelled_charset` serves for parts that name none; if it is empty, that is detected. Throws an Error for a
/// message that cannot be read. Any thread may call it.
Mail parse_mail(QByteArrayView bytes, const QString& unlabelled_charset);

/// The ids in a header such as References, without their angle brackets.
QStringList message_ids_in(QStringView header);

/// Takes the messages of one file in order: gives each its thread as its group, and hands it to the source.
class Mailbox {
public:
    explicit Mailbox(Source& source) : source_(source) {}

    /// `place` names the message for the user.
    void add(Mail mail, const QString& place);
    /// Reports the messages that had no text, all in one line.
    void finish();

private:
    QString thread_of(const Mail& mail);

    Source& source_;
    /// By Message-ID, thread index and subject.
    QHash<QString, QString> threads_;
    qint64 without_text_ = 0;
    QString first_without_text_;
};

} // namespace ductus

#pragma once

#include "tests/support/synthetic_writers.h"

namespace ductus::testing {

/// An mbox file with two messages of `words` words from each sender.
inline QByteArray shared_mailbox(const QStringList& senders, int words, int first_writer = 20) {
    SyntheticWriters writers(first_writer);
    QString mailbox;
    for (int writer = first_writer; const QString& sender : senders) {
        for (int i = 0; i < 2; ++i)
            mailbox += QString("From x Mon May 14 16:39:00 2001\nFrom: %1\nSubject: %1 %2\n\n%3\n\n")
                           .arg(sender, QString::number(i), writers.text(writer, words));
        ++writer;
    }
    return mailbox.toUtf8();
}

} // namespace ductus::testing

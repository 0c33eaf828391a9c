// The mailbox is cut here, not by GMime, so that its messages can be parsed on all cores.

#include "core/base/parallel.h"
#include "core/ingest/import_limits.h"
#include "core/ingest/mail/mail.h"
#include "core/ingest/mail/readers.h"

#include <QByteArrayMatcher>

namespace ductus {
namespace {

qsizetype line_after(QByteArrayView bytes, qsizetype at) {
    const qsizetype feed = bytes.indexOf('\n', at);
    return feed < 0 ? bytes.size() : feed + 1;
}

/// "From SENDER DATE" above a header. Not every program escapes the "From " that begins a line of prose.
bool starts_with_envelope(QByteArrayView bytes) {
    if (!bytes.startsWith("From "))
        return false;
    const QByteArrayView line = bytes.first(line_after(bytes, 0));
    const qsizetype colon = line.lastIndexOf(':');
    const bool has_time = colon >= 4 && line[colon - 3] == ':';
    const bool has_year_at_end =
        colon > 0 && line.trimmed().size() - colon >= 7 && QChar::isDigit(uchar(line.trimmed().back()));
    const QByteArrayView next = bytes.sliced(line.size());
    return (has_time || has_year_at_end || line.trimmed().size() <= 6) && is_header_line(next);
}

/// Where the message after the one at `start` begins.
qsizetype next_envelope(Source& source, qsizetype start) {
    constexpr qsizetype stretch = 16 * import_limits::mebibyte;
    static const QByteArrayMatcher from_line("\nFrom ");
    const QByteArrayView bytes = source.bytes();
    // In stretches, so that a huge message can be cancelled and does not stay in memory.
    for (qsizetype at = start; at < bytes.size(); at += stretch) {
        const QByteArrayView searched = bytes.first(std::min(bytes.size(), at + stretch + qsizetype(sizeof "From")));
        for (qsizetype found = from_line.indexIn(searched, at); found >= 0;
             found = from_line.indexIn(searched, found + 1)) {
            if (starts_with_envelope(bytes.sliced(found + 1)))
                return found + 1;
        }
        source.progress().check();
        source.release_pages();
    }
    return bytes.size();
}

/// Takes one ">" from each line that was escaped as ">From " or ">>From ".
QByteArray unescaped(QByteArrayView message) {
    static const QByteArrayMatcher escape(">From ");
    QByteArray result;
    qsizetype copied = 0;
    for (qsizetype at = escape.indexIn(message); at >= 0; at = escape.indexIn(message, at + 1)) {
        qsizetype first = at;
        while (first > 0 && message[first - 1] == '>')
            --first;
        if (first > 0 && message[first - 1] == '\n') {
            result += message.sliced(copied, at - copied);
            copied = at + 1;
        }
    }
    return copied == 0 ? QByteArray::fromRawData(message.data(), message.size())
                       : result.append(message.sliced(copied));
}

struct MboxEntry {
    QByteArrayView bytes;
    Mail mail;
    QString fault;
};

void parse_entry(MboxEntry& entry, const QString& charset) {
    try {
        import_limits::check_whole_file(entry.bytes.size());
        entry.mail = parse_mail(unescaped(entry.bytes), charset);
    } catch (const Error& error) {
        entry.fault = error.message();
    }
}

void read_mbox(Source& source) {
    constexpr qsizetype batch_bytes = 8 * import_limits::mebibyte;
    constexpr std::size_t batch_messages = 2048;
    const QByteArrayView bytes = source.bytes();
    if (!without_padding(bytes).startsWith("From "))
        throw Error(Tr::tr("It is not an mbox file: it does not begin with a \"From \" line."));
    const QString place = Tr::tr("message %1");
    Mailbox mailbox(source);
    qint64 number = 0;
    for (qsizetype at = bytes.size() - without_padding(bytes).size(); at < bytes.size();) {
        const qsizetype first = at;
        std::vector<MboxEntry> batch;
        while (at < bytes.size() && at - first < batch_bytes && batch.size() < batch_messages) {
            const qsizetype headers = line_after(bytes, at);
            at = next_envelope(source, headers - 1);
            batch.push_back({bytes.sliced(headers, at - headers)});
        }
        const auto size = double(bytes.size());
        parallel_for(batch.size(), source.progress().part(double(first) / size, double(at) / size),
                     [&](std::size_t i) { parse_entry(batch[i], source.options().charset); });
        source.release_pages();
        for (MboxEntry& entry : batch) {
            if (entry.fault.isEmpty())
                mailbox.add(std::move(entry.mail), place.arg(++number));
            else
                source.skip(place.arg(++number), entry.fault);
        }
    }
    mailbox.finish();
}

bool is_mbox(const QString& name, QByteArrayView head) {
    return starts_with_envelope(without_padding(head)) || has_suffix(name, {".mbox"});
}

} // namespace

const Reader mbox_reader{"mbox", is_mbox, read_mbox};

} // namespace ductus

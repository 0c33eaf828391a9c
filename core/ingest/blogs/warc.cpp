#include "core/ingest/blogs/readers.h"
#include "core/ingest/charsets.h"
#include "core/ingest/containers/gzip.h"
#include "core/ingest/documents/text_shape.h"
#include "core/ingest/documents/web_page.h"
#include "core/ingest/import_limits.h"

#include <QHash>
#include <QRegularExpression>
#include <QStringConverter>

namespace ductus {
namespace {

/// Cuts the first line off `bytes`, and returns it without its line end.
QByteArrayView take_warc_line(QByteArrayView& bytes) {
    const qsizetype end = bytes.first(std::min<qsizetype>(bytes.size(), 1 << 16)).indexOf('\n');
    if (end < 0)
        throw Error(Tr::tr("It is damaged or cut short."));
    const QByteArrayView line = bytes.first(end).trimmed();
    bytes = bytes.sliced(end + 1);
    return line;
}

QByteArrayView take_warc_bytes(QByteArrayView& bytes, QByteArrayView length, int base) {
    bool valid = false;
    const qint64 size = length.trimmed().toLongLong(&valid, base);
    if (!valid || size < 0 || size > bytes.size())
        throw Error(Tr::tr("It is damaged or cut short."));
    return std::exchange(bytes, bytes.sliced(size)).first(size);
}

/// The head of a WARC record or of an HTTP response, which are written alike.
struct WarcHead {
    explicit WarcHead(QByteArrayView& bytes) : first_line(take_warc_line(bytes)) {
        for (QByteArrayView line; !(line = take_warc_line(bytes)).isEmpty();)
            if (const qsizetype colon = line.indexOf(':'); colon > 0 && fields.size() < 1000)
                fields[line.first(colon).toByteArray().toLower()] = line.sliced(colon + 1).trimmed();
    }

    QByteArray lower(const char* name) const { return fields.value(name).toByteArray().toLower(); }

    QByteArrayView first_line;
    QHash<QByteArray, QByteArrayView> fields;
};

QByteArray without_chunks(QByteArrayView body) {
    QByteArray whole;
    for (;;) {
        const QByteArrayView line = take_warc_line(body);
        const qsizetype extension = line.indexOf(';');
        const QByteArrayView chunk = take_warc_bytes(body, extension < 0 ? line : line.first(extension), 16);
        if (chunk.isEmpty())
            return whole;
        whole.append(chunk);
        take_warc_line(body);
    }
}

bool begins_with_chunk(QByteArrayView body) {
    static const QRegularExpression size_line(R"(^[0-9A-Fa-f]+[ \t]*(;[^\n]*)?\r?\n)");
    return QString::fromLatin1(body.first(std::min<qsizetype>(body.size(), 256))).contains(size_line);
}

/// Packed data has control bytes from its start, and text has none.
bool begins_as_text(QByteArrayView body) {
    return std::ranges::none_of(body.first(std::min<qsizetype>(body.size(), 256)),
                                [](char byte) { return uchar(byte) < ' ' && !QChar::isSpace(uchar(byte)); });
}

/// Many crawlers store the decoded page under the server's headers, so each coding is undone only if it is still there.
QByteArray http_payload(const WarcHead& http, QByteArrayView body, Source& source) {
    import_limits::check_whole_file(body.size());
    QByteArray payload = http.lower("transfer-encoding").contains("chunked") && begins_with_chunk(body)
                             ? without_chunks(body)
                             : body.toByteArray();
    const QByteArray coding = http.lower("content-encoding");
    if (coding.isEmpty() || coding == "identity" || begins_as_text(payload))
        return payload;
    if (!coding.contains("gzip") && coding != "deflate")
        throw Error(
            Tr::tr("It is compressed with \"%1\", which Ductus cannot unpack.").arg(QString::fromLatin1(coding)));
    QByteArray unpacked;
    gunzip(payload, source,
           [&](QByteArrayView piece) { import_limits::check_whole_file(unpacked.append(piece).size()); });
    return unpacked;
}

/// Without text if the record is a request, a redirect, a picture or the like, or has been read as messages.
Document warc_document(const WarcHead& record, QByteArrayView block, Source& source) {
    const QByteArray kind = record.lower("warc-type");
    const bool response = kind == "response" && block.startsWith("HTTP/");
    if (!response && kind != "resource" && kind != "conversion")
        return {};
    const QString address = QString::fromUtf8(record.fields.value("warc-target-uri")).remove(u'<').remove(u'>');
    const WarcHead head = response ? WarcHead(block) : record;
    const QByteArray type = head.lower("content-type");
    const bool html = type.startsWith("text/html") || type.startsWith("application/xhtml");
    // Crawlers store their own logs under other schemes.
    if ((response && !head.first_line.contains(" 200")) || !address.startsWith(u"http") ||
        address.endsWith(u"/robots.txt"))
        return {};
    static const QRegularExpression writing("^$|pdf|msword|rtf|officedocument|opendocument|epub|rfc822|markdown");
    if (!html && !type.startsWith("text/plain")) {
        if (!block.isEmpty() && QString::fromLatin1(type).contains(writing))
            throw Error(Tr::tr("%1 is not a web page. Save it as a file of its own.").arg(address));
        return {};
    }
    if (record.fields.contains("warc-truncated"))
        throw Error(Tr::tr("The crawler kept only the beginning of %1.").arg(address));

    const QByteArray payload = http_payload(head, block, source);
    QString charset = declared_charset(type);
    if (charset.isEmpty() && html)
        charset = declared_charset(payload);
    if (charset.isEmpty() || QStringConverter::encodingForData(payload))
        charset = detect_charset(payload);
    const QString text = decode_text(payload, charset, BadBytes::Replaced);
    Document page = html ? web_page_document(source, text) : Document{.text = text};
    if (read_as_messages(source, page))
        return {};
    // Captures of one address are not independent.
    page.group = address;
    if (page.title.isEmpty())
        page.title = address;
    return page;
}

void read_warc(Source& source) {
    QByteArrayView rest = source.bytes();
    for (int number = 1;; ++number) {
        while (rest.startsWith('\r') || rest.startsWith('\n'))
            rest = rest.sliced(1);
        if (rest.isEmpty())
            return;
        source.progress().report(1 - double(rest.size()) / double(source.bytes().size()));
        bool found_end = false;
        Document page;
        try {
            const WarcHead record(rest);
            if (!record.first_line.startsWith("WARC/"))
                throw Error(Tr::tr("It is damaged or cut short."));
            const QByteArrayView block = take_warc_bytes(rest, record.fields.value("content-length"), 10);
            found_end = true;
            page = warc_document(record, block, source);
        } catch (const Error& error) {
            source.skip((found_end ? Tr::tr("record %1") : Tr::tr("record %1 and all after it")).arg(number),
                        error.message());
            if (!found_end)
                return;
        }
        add_as_prose(source, std::move(page));
        if (number % 256 == 0)
            source.release_pages();
    }
}

} // namespace

const Reader warc_reader{
    "warc",
    [](const QString& name, QByteArrayView head) { return head.startsWith("WARC/") || has_suffix(name, {".warc"}); },
    read_warc};

} // namespace ductus

#include "core/base/memory_room.h"
#include "core/ingest/charsets.h"
#include "core/ingest/dates.h"
#include "core/ingest/import_limits.h"
#include "core/ingest/mail/body.h"
#include "core/ingest/mail/header_fields.h"
#include "core/ingest/mail/mail.h"

// GIO's headers use "signals", which Qt defines, as a name.
#pragma push_macro("signals")
#undef signals
#include <gmime/gmime.h>
#pragma pop_macro("signals")

#include <QRegularExpression>

#include <mutex>

namespace ductus {
namespace {

struct Unreference {
    void operator()(gpointer object) const { g_object_unref(object); }
};
template <class Object>
using Owned = std::unique_ptr<Object, Unreference>;

constexpr int deepest_mime_part = 64;
constexpr int most_address_groups = 1000;
constexpr qsizetype longest_simple_addresses = 2000;

bool is_prose(GMimeContentType* type) {
    return g_mime_content_type_is_type(type, "text", "plain") != 0 ||
           g_mime_content_type_is_type(type, "text", "html") != 0;
}

/// `bytes` are those of a part of prose, without their transfer encoding.
void add_prose(GMimeContentType* type, QByteArrayView bytes, const QString& unlabelled_charset, MailBody& body) {
    const auto parameter = [&](const char* name) { return g_mime_content_type_get_parameter(type, name); };
    QString charset = QString::fromLatin1(parameter("charset"));
    // "us-ascii" is what programs write when they were told nothing.
    if (charset.compare(u"us-ascii", Qt::CaseInsensitive) == 0 || !is_known_charset(charset))
        charset = unlabelled_charset.isEmpty() ? detect_charset(bytes) : unlabelled_charset;
    QString text = decode_text(bytes, charset, BadBytes::Replaced);
    if (g_mime_content_type_is_type(type, "text", "html") != 0)
        body.add_html(text);
    else if (qstricmp(parameter("format"), "flowed") == 0)
        body.add_flowed(std::move(text), qstricmp(parameter("delsp"), "yes") == 0);
    else
        body.add_plain(std::move(text));
}

bool has_type(GMimeObject* part, const char* type, const char* subtype) {
    return g_mime_content_type_is_type(g_mime_object_get_content_type(part), type, subtype) != 0;
}

void gather_body(GMimeObject* part, const QString& charset, int depth, MailBody& body);

void gather_multipart(GMimeObject* whole, const QString& charset, int depth, MailBody& body) {
    if (depth > deepest_mime_part)
        throw Error(Tr::tr("Its parts are nested more than %1 deep.").arg(deepest_mime_part));
    GMimeMultipart* const parts = GMIME_MULTIPART(whole);
    const int count = g_mime_multipart_get_count(parts);
    if (has_type(whole, "multipart", "alternative")) {
        // The plainest form comes first (RFC 2046, 5.1.4), and some programs leave it empty.
        const qsizetype before = body.length();
        for (int i = 0; i < count && body.length() == before; ++i)
            gather_body(g_mime_multipart_get_part(parts, i), charset, depth + 1, body);
        return;
    }
    const bool first_only = has_type(whole, "multipart", "related") || has_type(whole, "multipart", "signed");
    for (int i = 0; i < (first_only ? std::min(count, 1) : count); ++i)
        gather_body(g_mime_multipart_get_part(parts, i), charset, depth + 1, body);
}

void gather_body(GMimeObject* part, const QString& charset, int depth, MailBody& body) {
    if (part == nullptr)
        return;
    if (has_type(part, "multipart", "encrypted") || (depth == 0 && GMIME_IS_APPLICATION_PKCS7_MIME(part)))
        throw Error(Tr::tr("It is encrypted or sealed. Open it in a mail program and export it from there."));
    if (GMIME_IS_MULTIPART(part))
        return gather_multipart(part, charset, depth, body);
    if (!GMIME_IS_PART(part) || g_mime_part_is_attachment(GMIME_PART(part)) != 0 ||
        (depth > 0 && g_mime_part_get_filename(GMIME_PART(part)) != nullptr))
        return;
    GMimeContentType* const type = g_mime_object_get_content_type(part);
    GMimeDataWrapper* const content = g_mime_part_get_content(GMIME_PART(part));
    if (content == nullptr || !is_prose(type))
        return;
    const Owned<GMimeStream> decoded(g_mime_stream_mem_new());
    if (g_mime_data_wrapper_write_to_stream(content, decoded.get()) < 0)
        throw Error(Tr::tr("Its text cannot be decoded."));
    const GByteArray* const array = g_mime_stream_mem_get_byte_array(GMIME_STREAM_MEM(decoded.get()));
    add_prose(type, {array->data, array->len}, charset, body);
}

QByteArray transfer_decoded(QByteArrayView bytes, GMimeContentEncoding encoding) {
    GMimeEncoding state;
    g_mime_encoding_init_decode(&state, encoding);
    QByteArray decoded(qsizetype(g_mime_encoding_outlen(&state, bytes.size())), Qt::Uninitialized);
    decoded.truncate(qsizetype(g_mime_encoding_flush(&state, bytes.data(), bytes.size(), decoded.data())));
    return decoded;
}

/// Most mail is one part of prose, or alternatives of which the first is one. GMime's tree of parts would take a
/// quarter of an import's time, so it is spared these. False, with nothing added, for any other mail.
bool gather_simple_body(const HeaderFields& fields, const QString& charset, int depth, MailBody& body) {
    const QByteArray stated = fields.value("Content-Type").simplified();
    const Owned<GMimeContentType> type(
        g_mime_content_type_parse(nullptr, stated.isEmpty() ? "text/plain" : stated.constData()));
    if (depth == 0 && g_mime_content_type_is_type(type.get(), "multipart", "alternative") != 0) {
        const QByteArrayView first = fields.first_part(g_mime_content_type_get_parameter(type.get(), "boundary"));
        return is_header_line(first) && gather_simple_body(HeaderFields(first), charset, 1, body) && body.length() > 0;
    }
    const GMimeContentEncoding encoding =
        g_mime_content_encoding_from_string(fields.value("Content-Transfer-Encoding"));
    if (!is_prose(type.get()) || g_mime_content_type_get_parameter(type.get(), "name") != nullptr ||
        !fields.value("Content-Disposition").isEmpty() || encoding == GMIME_CONTENT_ENCODING_UUENCODE)
        return false;
    add_prose(type.get(), transfer_decoded(fields.body(), encoding), charset, body);
    return true;
}

/// Spares GMime a list of the form `Ann Lee <ann@example.org>, bo@example.org`. False, with nothing added, for any
/// other.
bool append_simple_addresses(const QByteArray& value, QStringList& addresses) {
    static const QRegularExpression entry(
        R"(\G\s*(?:(?:"[^"\\]*"|[\w ]*+)\s*(<))?([\w+-]+(?:\.[\w+-]+)*+@[\w-]+(?:\.[\w-]+)++)(?(1)>)\s*(?:,|\z))");
    // "xn--" begins an international domain, which GMime spells out.
    if (value.size() > longest_simple_addresses || value.contains("--"))
        return false;
    const QString list = QString::fromLatin1(value);
    QStringList found;
    for (qsizetype at = 0; at < list.size();) {
        const QRegularExpressionMatch match = entry.match(list, at);
        if (!match.hasMatch())
            return false;
        found += match.captured(2).toLower();
        at = match.capturedEnd();
    }
    addresses += found;
    return true;
}

void append_addresses(InternetAddressList* list, QStringList& addresses) {
    for (int i = 0; i < internet_address_list_length(list); ++i) {
        InternetAddress* const address = internet_address_list_get_address(list, i);
        if (INTERNET_ADDRESS_IS_GROUP(address))
            append_addresses(internet_address_group_get_members(INTERNET_ADDRESS_GROUP(address)), addresses);
        else
            addresses +=
                QString::fromUtf8(internet_address_mailbox_get_addr(INTERNET_ADDRESS_MAILBOX(address))).toLower();
    }
}

QString addresses_in(const HeaderFields& fields, std::initializer_list<QByteArrayView> names) {
    QStringList addresses;
    for (const QByteArrayView name : names) {
        const QByteArray value = fields.list(name);
        if (append_simple_addresses(value, addresses))
            continue;
        // Each colon may open a group, which GMime parses by recursion.
        if (value.count(':') > most_address_groups)
            throw Error(Tr::tr("Its addresses form more than %1 groups.").arg(most_address_groups));
        if (const Owned<InternetAddressList> list{internet_address_list_parse(nullptr, value)})
            append_addresses(list.get(), addresses);
    }
    return addresses.join(QLatin1String(", "));
}

/// Takes a string that GMime has allocated.
QString adopted_text(char* utf8) {
    const std::unique_ptr<char, decltype(&g_free)> owned(utf8, g_free);
    return QString::fromUtf8(utf8);
}

QString header_text(const QByteArray& value) {
    return adopted_text(g_mime_utils_header_decode_text(nullptr, value.simplified())).simplified();
}

QString header_date(const QByteArray& value) {
    const std::unique_ptr<GDateTime, decltype(&g_date_time_unref)> moment(g_mime_utils_header_decode_date(value),
                                                                          g_date_time_unref);
    return moment ? iso_moment(g_date_time_to_unix(moment.get())) : QString();
}

Owned<GMimeObject> parse_content(const QByteArray& content) {
    // GLib ends the process if it is refused memory. It holds a copy and a decoded part, in arrays that grow by
    // doubling.
    require_room(4 * std::size_t(content.size()) + 1);
    const Owned<GMimeStream> stream(g_mime_stream_mem_new_with_buffer(content.data(), content.size()));
    const Owned<GMimeParser> parser(g_mime_parser_new_with_stream(stream.get()));
    Owned<GMimeObject> part(g_mime_parser_construct_part(parser.get(), nullptr));
    if (!part)
        throw Error(Tr::tr("Its text cannot be decoded."));
    return part;
}

} // namespace

Mail parse_mail(QByteArrayView bytes, const QString& unlabelled_charset) {
    static std::once_flag initialised;
    std::call_once(initialised, g_mime_init);
    import_limits::check_whole_file(bytes.size());
    if (!is_header_line(bytes))
        throw Error(Tr::tr("It is not a mail: it does not begin with headers."));
    const HeaderFields fields(bytes);

    Mail mail;
    Document& document = mail.document;
    document.sender = addresses_in(fields, {"From"});
    if (!document.sender.contains(u'@'))
        document.sender = header_text(fields.value("From"));
    document.recipients = addresses_in(fields, {"To", "Cc", "Bcc"});
    document.title = header_text(fields.value("Subject"));
    document.date = header_date(fields.value("Date"));
    const QString id = QString::fromUtf8(fields.value("Message-ID"));
    document.message_id = id.contains(u'<') ? message_ids_in(id).value(0) : id;
    mail.ancestors = message_ids_in(QString::fromUtf8(fields.value("References") + fields.value("In-Reply-To")));
    mail.thread_index = QByteArray::fromBase64(fields.value("Thread-Index"));

    MailBody body;
    bool is_report = false;
    if (!gather_simple_body(fields, unlabelled_charset, 0, body)) {
        const Owned<GMimeObject> content = parse_content(fields.content());
        gather_body(content.get(), unlabelled_charset, 0, body);
        is_report = has_type(content.get(), "multipart", "report");
    }
    body.move_into(document);
    if (fields.value("Auto-Submitted").toLower().startsWith("auto-") || is_report)
        mark_as_automatic(document);
    return mail;
}

} // namespace ductus

#include "core/ingest/charsets.h"
#include "core/ingest/chats/chat.h"
#include "core/ingest/chats/reactions.h"
#include "core/ingest/chats/readers.h"
#include "core/ingest/dates.h"
#include "core/ingest/import_limits.h"

#include <QXmlStreamReader>

namespace ductus {
namespace {

/// The app writes an emoji as references to its two UTF-16 halves, and control characters too. XML allows neither.
QByteArray with_legal_references(QByteArrayView xml) {
    const auto reference_at = [&](qsizetype at) -> std::pair<char32_t, qsizetype> {
        const QByteArrayView rest = xml.sliced(at, std::min<qsizetype>(8, xml.size() - at));
        const qsizetype end = rest.startsWith("&#") ? rest.indexOf(';') : -1;
        bool is_number = false;
        const char32_t code = end > 2 ? rest.sliced(2, end - 2).toUInt(&is_number) : 0;
        return {code, is_number ? end + 1 : 0};
    };
    QByteArray legal;
    qsizetype copied = 0;
    for (qsizetype at = xml.indexOf('&'); at >= 0; at = xml.indexOf('&', std::max(at + 1, copied))) {
        const auto [code, length] = reference_at(at);
        const bool is_control = code < 0x20 && code != '\t' && code != '\n' && code != '\r';
        if (length == 0 || !(is_control || QChar::isSurrogate(code)))
            continue;
        const auto [low, low_length] = reference_at(at + length);
        const bool is_pair = QChar::isHighSurrogate(code) && QChar::isLowSurrogate(low);
        legal += xml.sliced(copied, at - copied);
        if (!is_control)
            legal += "&#" +
                     QByteArray::number(is_pair ? QChar::surrogateToUcs4(char16_t(code), char16_t(low)) : 0xFFFD) + ';';
        copied = at + length + (is_pair ? low_length : 0);
    }
    return legal.append(xml.sliced(copied));
}

/// Turns <sms> and <mms> elements into messages.
class SmsElements {
public:
    // The backup does not name its owner, and two phones' owners must not be taken for one.
    explicit SmsElements(Source& source) : source_(source), owner_(Tr::tr("Owner of %1").arg(source.name())) {}

    void open(QStringView name, const QXmlStreamAttributes& attributes) {
        const auto value = [&](const char* key) { return attributes.value(QLatin1String(key)).toString(); };
        if (name == u"sms" || name == u"mms") {
            const QString contact = value("contact_name");
            chat_ = named_party(contact == u"(Unknown)" || contact == u"null" ? QString() : contact, value("address"));
            is_group_ = value("address").contains(u'~');
            received_ = value(name == u"sms" ? "type" : "msg_box") == u"1";
            const qint64 milliseconds = value("date").toLongLong();
            message_ = {.date = milliseconds > 0 ? iso_moment(milliseconds / 1000) : QString(),
                        .sender = !received_  ? owner_
                                  : is_group_ ? named_party({}, {})
                                              : chat_,
                        .recipients = received_ ? owner_ : chat_,
                        .text = value("body")};
        } else if (name == u"part" && value("ct") == u"text/plain" && value("text") != u"null") {
            message_.text += (message_.text.isEmpty() ? "" : "\n") + value("text");
        } else if (name == u"addr" && value("type") == u"137" && received_ && is_group_) {
            message_.sender = named_party({}, value("address"));
        }
    }

    void close(QStringView name) {
        if (name != u"sms" && name != u"mms")
            return;
        message_.title = chat_;
        messages_.push_back(std::exchange(message_, {}));
    }

    /// A backup lists its MMS after its SMS, so a reaction may come before the message that it quotes.
    void finish() {
        exclude_reactions(messages_, source_.progress());
        for (Document& message : messages_) {
            const QString chat = message.title;
            add_chat_message(source_, chat, std::move(message));
        }
    }

private:
    Source& source_;
    QString owner_;
    QString chat_;
    Document message_;
    std::vector<Document> messages_;
    bool received_ = false;
    bool is_group_ = false;
};

void read_sms_backup(Source& source) {
    const QByteArrayView bytes = source.bytes();
    QXmlStreamReader xml;
    SmsElements elements(source);
    // Pictures make a backup huge, so it is read in pieces that end between elements.
    for (qsizetype start = 0, end = 0; start < bytes.size(); start = end) {
        source.progress().report(double(start) / double(bytes.size()));
        end = bytes.indexOf('<', std::min(bytes.size(), start + import_limits::mebibyte));
        end = end < 0 ? bytes.size() : end;
        import_limits::check_whole_file(end - start);
        xml.addData(with_legal_references(bytes.sliced(start, end - start)));
        source.release_pages();
        while (xml.readNext() != QXmlStreamReader::Invalid && !xml.isEndDocument()) {
            if (xml.isDTD())
                throw Error(Tr::tr("It declares a document type, which no SMS backup does."));
            if (xml.isStartElement())
                elements.open(xml.name(), xml.attributes());
            else if (xml.isEndElement())
                elements.close(xml.name());
        }
        if (xml.error() != QXmlStreamReader::PrematureEndOfDocumentError)
            break;
    }
    elements.finish();
    // A backup is often cut short, and the messages before the break are sound.
    if (xml.hasError())
        source.skip(Tr::tr("from line %1").arg(xml.lineNumber()),
                    Tr::tr("It is not valid XML: %1").arg(xml.errorString()));
}

bool is_sms_backup(const QString& name, QByteArrayView head) {
    return has_suffix(name, {".xml"}) && head_text(head).contains(u"<smses");
}

} // namespace

const Reader sms_backup_reader{"sms-backup", is_sms_backup, read_sms_backup};

} // namespace ductus

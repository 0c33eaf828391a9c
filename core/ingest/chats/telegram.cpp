// Telegram Desktop's result.json: one chat, or a whole account with "chats" and "left_chats".

#include "core/ingest/charsets.h"
#include "core/ingest/chats/chat.h"
#include "core/ingest/chats/readers.h"
#include "core/ingest/dates.h"
#include "core/ingest/tables/json_values.h"

#include <QRegularExpression>

namespace ductus {
namespace {

/// Telegram writes a control character as \x0C, which JSON does not allow. Null if there is none.
QByteArray with_json_escapes(QByteArrayView json) {
    QByteArray legal;
    qsizetype copied = 0;
    for (qsizetype at = json.indexOf('\\'); at >= 0 && at + 2 < json.size(); at = json.indexOf('\\', at + 2)) {
        if (json[at + 1] != 'x')
            continue;
        legal.append(json.sliced(copied, at - copied)).append("\\u00");
        copied = at + 2;
    }
    return copied == 0 ? legal : legal.append(json.sliced(copied));
}

/// Formatted text is a list of strings and of objects such as {"type": "bold", "text": "no"}.
void read_telegram_text(JsonLookup text, Document& message) {
    if (!text.is_array())
        message.text = json_scalar(text);
    for (const JsonValue piece : json_list(text)) {
        const int start = int(message.text.size());
        message.text += piece.is_object() ? json_scalar(piece["text"]) : json_scalar(piece);
        if (json_scalar(piece["type"]) == u"blockquote" && message.text.size() > start)
            message.exclusions.push_back({{start, int(message.text.size())}, Tr::tr("Quoted text")});
    }
}

void read_telegram_chat(JsonValue chat, Source& source, const Progress& progress) {
    const QString id = json_scalar(chat["id"]);
    const QString name = named_party(json_scalar(chat["name"]), id);
    const bool is_bot_chat = json_scalar(chat["type"]) == u"bot_chat";
    const std::vector<JsonValue> entries = json_list(chat["messages"]);
    for (std::size_t i = 0; i < entries.size(); ++i) {
        progress.report(double(i) / double(entries.size()));
        const JsonValue entry = entries[i];
        if (json_scalar(entry["type"]) == u"service") {
            pass_over_chat_message(source);
            continue;
        }
        // "date" is in the local time of the computer that exported it.
        const qint64 seconds = json_scalar(entry["date_unixtime"]).toLongLong();
        Document message{.date = seconds > 0 ? iso_moment(seconds) : message_date(source, json_scalar(entry["date"])),
                         .sender = named_party(json_scalar(entry["from"]), json_scalar(entry["from_id"]))};
        // A message's number is unique only within one account's view of a chat.
        if (!id.isEmpty() && !entry["id"].error())
            message.message_id = QStringLiteral("telegram:%1:%2:%3").arg(id, json_scalar(entry["id"]), message.date);
        read_telegram_text(entry["text"], message);
        if (!entry["forwarded_from"].error())
            exclude_whole(message, Tr::tr("Earlier or forwarded message"));
        else if (!entry["via_bot"].error() || (is_bot_chat && json_scalar(entry["from_id"]) == "user" + id))
            exclude_whole(message, Tr::tr("Automatic message"));
        add_chat_message(source, name, std::move(message));
    }
}

void read_telegram(Source& source) {
    JsonFile file(source);
    const QByteArray mended = with_json_escapes(file.bytes);
    const JsonValue root = mended.isNull() ? file.root() : parse_json(file.parser, mended);
    std::vector<JsonValue> chats{root};
    for (const char* section : {"chats", "left_chats"})
        std::ranges::copy(json_list(root[section]["list"]), std::back_inserter(chats));
    for (std::size_t i = 0; i < chats.size(); ++i)
        read_telegram_chat(chats[i], source, source.progress().step(i, chats.size()));
}

bool is_telegram(const QString& name, QByteArrayView head) {
    static const QRegularExpression opening(
        R"re("type"\s*:\s*"(?:personal_chat|bot_chat|saved_messages|(?:private|public)_(?:group|supergroup|channel))")re"
        R"re(|"about"\s*:\s*"[^"]*Telegram|"personal_information"\s*:\s*\{\s*"user_id")re");
    if (!has_suffix(name, {".json"}))
        return false;
    const QString text = head_text(head);
    return text.trimmed().startsWith(u'{') && text.contains(opening);
}

} // namespace

const Reader telegram_reader{"telegram", is_telegram, read_telegram};

} // namespace ductus

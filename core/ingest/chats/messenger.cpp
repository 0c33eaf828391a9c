// Meta's three layouts: message_1.json of Facebook and Instagram, Messenger's download of its encrypted chats, and the
// messages.json that Instagram wrote until 2020.

#include "core/ingest/charsets.h"
#include "core/ingest/chats/chat.h"
#include "core/ingest/chats/readers.h"
#include "core/ingest/dates.h"
#include "core/ingest/tables/json_values.h"

#include <QRegularExpression>

namespace ductus {
namespace {

/// message_1.json escapes each byte of UTF-8 as if it were a character. A file that a tool has mended is left alone.
QString meta_text(JsonLookup value) {
    QString text = json_scalar(value);
    const QByteArray bytes = text.toLatin1();
    if (text != QLatin1String(bytes) || !bytes.isValidUtf8())
        return text;
    return QString::fromUtf8(bytes);
}

/// Meta files its notices as messages of the person whom they are about, in the language of the account.
bool is_meta_notice(const Document& message) {
    // The wordings are model-written.
    static const QRegularExpression english(
        R"(\A(?:Liked a message|Reacted \S{1,20} to your message|This poll is no longer available)"
        R"(|The (?:video |audio )?(?:call|chat) ended|(?:Audio|Video) (?:call|chat) (?:started|ended))"
        R"(|You are now connected on Messenger|Say hi to your new Facebook friend, .{1,80})"
        R"(|You can now (?:call|message) (?:and call )?each other and see .{1,120})"
        R"(|.{1,80} (?:sent (?:an attachment|a live location|a voice message)|unsent a message|shared a story)"
        R"(|reacted \S{1,20} to your message|liked a message))\.? ?\z)"
        R"(|\A(?:You|\p{Lu}\S{0,30}(?: \p{Lu}\S{0,30}){0,3}) (?:sent a (?:photo|video|link|sticker|GIF)|sent \d+ photos)"
        R"(|named the group .+|changed the (?:group photo|(?:chat )?theme.*)|left the group|pinned a message)"
        R"(|(?:set|cleared) (?:the|your|his|her|their)(?: own)? (?:nickname|emoji|quick reaction).*)"
        R"(|(?:added|removed) .{1,200} (?:to|from) the group|created (?:the group|a poll: .+)|voted for .+ in the poll.*)"
        R"(|(?:started|joined) (?:a|an|the) (?:video |audio )?(?:call|chat)|missed (?:a|your) (?:video )?(?:call|chat)(?: from .+| with .+)?)"
        R"(|waved at .{1,80})[.!]\z)");
    // A notice names a person, or says "You".
    static const QRegularExpression pronoun(R"(\A(?:I|We|He|She|They|Just) )");
    const QString& text = message.text;
    // In any language, a notice is one sentence about the sender, in the third person.
    const bool about_sender = text.startsWith(message.sender.section(u' ', 0, 0) + u' ') && text.endsWith(u'.') &&
                              !text.contains(u'\n') && !text.contains(u". ") && text.size() < 120;
    return about_sender || (text.contains(english) && !text.contains(pronoun));
}

/// Whether the text stands for a shared link or post, and is not the sender's comment on it.
bool stands_for_share(JsonLookup share, const QString& text) {
    if (share.error())
        return false;
    const QString link = json_scalar(share["link"]);
    const bool is_stock_phrase = text.endsWith(u'.') && text.count(u' ') < 5 && !text.contains(u"://");
    return text == meta_text(share["share_text"]) || text == link || is_stock_phrase;
}

QString meta_moment(JsonLookup time) {
    // The oldest files count seconds.
    const qint64 number = json_scalar(time).toLongLong();
    return number <= 0 ? QString() : iso_moment(number < 100'000'000'000 ? number : number / 1000);
}

Document meta_message(JsonValue entry, Source& source) {
    if (!entry["senderName"].error())
        return {.date = meta_moment(entry["timestamp"]),
                .sender = json_scalar(entry["senderName"]),
                .text = json_scalar(entry["text"])};
    if (!entry["created_at"].error())
        return {.date = message_date(source, json_scalar(entry["created_at"])),
                .sender = json_scalar(entry["sender"]),
                .text = json_scalar(entry["text"])};
    return {.date = meta_moment(entry[entry["timestamp_ms"].error() ? "timestamp" : "timestamp_ms"]),
            .sender = meta_text(entry["sender_name"]),
            .text = meta_text(entry["content"])};
}

void read_meta_thread(JsonValue thread, Source& source, const Progress& progress) {
    static const QStringList events{"Call", "Subscribe", "Unsubscribe", "placeholder"};
    // Every closed account has such a name.
    static const QRegularExpression closed(R"(\b(?:Facebook|Instagram)\b)", QRegularExpression::CaseInsensitiveOption);
    QString chat = named_party(meta_text(thread["title"]) + json_scalar(thread["threadName"]),
                               meta_text(thread["thread_path"]).section(u'/', -1));
    std::vector<JsonValue> entries = json_list(thread["messages"]);
    if (entries.empty()) {
        entries = json_list(thread["conversation"]);
        QStringList names;
        for (const JsonValue name : json_list(thread["participants"]))
            names += json_scalar(name);
        chat = names.join(u", ");
    }
    // Only Messenger's own download begins with the oldest message.
    if (thread["threadName"].error())
        std::ranges::reverse(entries);
    for (std::size_t i = 0; i < entries.size(); ++i) {
        progress.report(double(i) / double(entries.size()));
        const JsonValue entry = entries[i];
        Document message = meta_message(entry, source);
        if (events.contains(json_scalar(entry["type"])) || !entry["call_duration"].error() || !entry["users"].error() ||
            json_scalar(entry["is_unsent"]) == u"true" || json_scalar(entry["isUnsent"]) == u"true" ||
            stands_for_share(entry["share"], message.text) || is_meta_notice(message))
            exclude_whole(message, Tr::tr("Automatic message"));
        if (message.sender.isEmpty() || message.sender.contains(closed))
            message.sender = named_party(named_party(message.sender, {}), chat);
        add_chat_message(source, chat, std::move(message));
    }
}

void read_messenger(Source& source) {
    JsonFile file(source);
    const JsonValue root = file.root();
    const std::vector<JsonValue> threads = root.is_array() ? json_list(JsonLookup(JsonValue(root))) : std::vector{root};
    for (std::size_t i = 0; i < threads.size(); ++i)
        read_meta_thread(threads[i], source, source.progress().step(i, threads.size()));
}

bool is_messenger(const QString& name, QByteArrayView head) {
    static const QRegularExpression marks(
        R"re((?s)\A\s*\{.*"messages"\s*:\s*\[.*"(?:sender_name|senderName|timestamp_ms)"\s*:)re"
        R"re(|\A\s*\{\s*"participants"\s*:\s*\[(?:[^\]]*+\z|[^\]]*+\]\s*,\s*"threadName"))re"
        R"re(|\A\s*\[\s*\{\s*"participants"\s*:\s*\[[^\]]*+\]\s*,\s*"conversation")re");
    if (!has_suffix(name, {".json"}))
        return false;
    const QString text = head_text(head);
    return (text.contains(u"\"participants\"") || text.contains(u"\"timestamp_ms\"")) && text.contains(marks);
}

} // namespace

const Reader messenger_reader{"messenger", is_messenger, read_messenger};

} // namespace ductus

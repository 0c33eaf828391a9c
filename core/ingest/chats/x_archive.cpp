// Each data file of the archive is JSON behind an assignment: "window.YTD.tweets.part0 = [...]".

#include "core/ingest/charsets.h"
#include "core/ingest/chats/chat.h"
#include "core/ingest/chats/readers.h"
#include "core/ingest/import_limits.h"
#include "core/ingest/tables/json_values.h"

#include <QRegularExpression>

namespace ductus {
namespace {

/// X escapes these three characters, and rewrites every link.
Document x_message(QString text) {
    static const QRegularExpression link(R"(https?://t\.co/\w+)");
    Document message{.text = text.replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&")};
    exclude_matches(message, link, Tr::tr("Added by X"));
    return message;
}

/// Older archives lack the wrapper.
JsonValue unwrapped_post(JsonValue entry) {
    return entry["tweet"].error() ? entry : entry["tweet"].value_unsafe();
}

void read_x_posts(const std::vector<JsonValue>& entries, Source& source) {
    static const QRegularExpression addressees(R"(\A(?:@\w+ )+)");
    static const QRegularExpression retweeted(R"((?s)\bRT @\w+:.*)");
    // The file does not name its account, and every archive calls it alike. Its oldest post tells two accounts apart.
    quint64 oldest = std::numeric_limits<quint64>::max();
    for (const JsonValue entry : entries)
        oldest = std::min(oldest, json_scalar(unwrapped_post(entry)["id_str"]).toULongLong());
    const QString account = Tr::tr("X account with post %1").arg(oldest);
    for (std::size_t i = 0; i < entries.size(); ++i) {
        source.progress().report(double(i) / double(entries.size()));
        const JsonValue post = unwrapped_post(entries[i]);
        Document message = x_message(json_scalar(post["full_text"]));
        if (message.text.startsWith(u"RT @") || !post["retweeted_status"].error())
            continue;
        message.genre = QStringLiteral("post");
        message.date = message_date(source, json_scalar(post["created_at"]));
        message.sender = account;
        message.recipients = json_scalar(post["in_reply_to_screen_name"]);
        if (const QString id = json_scalar(post["id_str"]); !id.isEmpty())
            message.message_id = "x:" + id;
        if (!message.recipients.isEmpty())
            exclude_matches(message, addressees, Tr::tr("Added by X"));
        exclude_matches(message, retweeted, Tr::tr("Quoted text"));
        add_chat_message(source, account, std::move(message));
    }
}

void read_x_conversation(JsonLookup conversation, Source& source) {
    const QString chat = Tr::tr("X conversation %1").arg(json_scalar(conversation["conversationId"]));
    const auto user = [](JsonLookup id) { return id.error() ? QString() : Tr::tr("X user %1").arg(json_scalar(id)); };
    for (const JsonValue event : json_list(conversation["messages"])) {
        const JsonLookup sent = event["messageCreate"];
        Document message = x_message(json_scalar(sent["text"]));
        message.date = message_date(source, json_scalar(sent["createdAt"]));
        message.sender = named_party(user(sent["senderId"]), {});
        message.recipients = user(sent["recipientId"]);
        if (const QString id = json_scalar(sent["id"]); !id.isEmpty())
            message.message_id = "x-message:" + id;
        add_chat_message(source, chat, std::move(message));
    }
}

void read_x_archive(Source& source) {
    import_limits::check_whole_file(source.bytes().size());
    QByteArray converted;
    const QByteArrayView bytes = json_bytes(source, converted);
    simdjson::dom::parser parser;
    const std::vector<JsonValue> entries =
        json_list(JsonLookup(parse_json(parser, bytes.sliced(bytes.indexOf('=') + 1))));
    if (!entries.empty() && !unwrapped_post(entries.front())["full_text"].error())
        return read_x_posts(entries, source);
    if (entries.empty() || entries.front()["dmConversation"].error())
        throw Error(Tr::tr("This part of an X archive holds no posts or messages."));
    for (const JsonValue entry : entries)
        read_x_conversation(entry["dmConversation"], source);
}

bool is_x_archive(const QString& name, QByteArrayView head) {
    return has_suffix(name, {".js"}) && head_text(head).trimmed().startsWith(u"window.YTD.");
}

} // namespace

const Reader x_archive_reader{"x-archive", is_x_archive, read_x_archive};

} // namespace ductus

// Each data file of the archive is JSON behind an assignment: "window.YTD.tweets.part0 = [...]".

#include "core/ingest/charsets.h"
#include "core/ingest/chats/chat.h"
#include "core/ingest/chats/chat_export.h"
#include "core/ingest/chats/readers.h"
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
    for (const char* wrapper : {"tweet", "noteTweet"})
        if (!entry[wrapper].error())
            return entry[wrapper].value_unsafe();
    return entry;
}

std::vector<JsonValue> x_entries(simdjson::dom::parser& parser, QByteArrayView script) {
    script = script.sliced(script.indexOf('=') + 1).trimmed();
    return json_list(JsonLookup(parse_json(parser, script.endsWith(';') ? script.chopped(1) : script)));
}

/// A file of posts does not name its account, and every archive calls it alike. Its oldest post tells two apart.
QString x_account_of_posts(const std::vector<JsonValue>& entries) {
    std::optional<quint64> oldest;
    for (const JsonValue entry : entries) {
        const JsonValue post = unwrapped_post(entry);
        const quint64 id = (json_scalar(post["id_str"]) + json_scalar(post["noteTweetId"])).toULongLong();
        oldest = std::min(oldest.value_or(id), id);
    }
    return oldest ? Tr::tr("X account with post %1").arg(*oldest) : QString();
}

QString x_user(const QString& id, const ChatExport& archive) {
    if (id.isEmpty())
        return {};
    return id == archive.owner_id && !archive.owner.isEmpty() ? archive.owner : Tr::tr("X user %1").arg(id);
}

const QRegularExpression& x_addressees() {
    static const QRegularExpression addressees(R"(\A(?:@\w+ )+)");
    return addressees;
}

QString x_post_opening(QString text) {
    return text.remove(x_addressees()).left(100);
}

void read_x_post(JsonValue post, const QString& account, Source& source) {
    static const QRegularExpression retweeted(R"((?s)\bRT @\w+:.*)");
    const bool is_long = post["full_text"].error() != simdjson::SUCCESS;
    Document message = x_message(json_scalar(is_long ? post["core"]["text"] : post["full_text"]));
    message.genre = QStringLiteral("post");
    message.date = message_date(source, json_scalar(post[is_long ? "createdAt" : "created_at"]));
    message.sender = account;
    message.recipients = json_scalar(post["in_reply_to_screen_name"]);
    if (const QString id = json_scalar(post[is_long ? "noteTweetId" : "id_str"]); !id.isEmpty())
        message.message_id = "x:" + id;
    if (!message.recipients.isEmpty())
        exclude_matches(message, x_addressees(), Tr::tr("Added by X"));
    exclude_matches(message, retweeted, Tr::tr("Quoted text"));
    if (message.text.startsWith(u"RT @") || !post["retweeted_status"].error())
        exclude_whole(message, Tr::tr("Earlier or forwarded message"));
    else if (!is_long && message.text.contains(u'…') &&
             chat_export_of(source).long_posts.contains(x_post_opening(message.text)))
        exclude_whole(message, Tr::tr("Another version of a message"));
    add_chat_message(source, account, std::move(message));
}

void read_x_conversation(JsonLookup conversation, Source& source) {
    const QString chat = Tr::tr("X conversation %1").arg(json_scalar(conversation["conversationId"]));
    const ChatExport& archive = chat_export_of(source);
    for (const JsonValue event : json_list(conversation["messages"])) {
        const bool is_automatic = !event["welcomeMessageCreate"].error();
        const JsonLookup sent = event[is_automatic ? "welcomeMessageCreate" : "messageCreate"];
        Document message = x_message(json_scalar(sent["text"]));
        message.date = message_date(source, json_scalar(sent["createdAt"]));
        message.sender = named_party(x_user(json_scalar(sent["senderId"]), archive), {});
        message.recipients = x_user(json_scalar(sent["recipientId"]), archive);
        if (const QString id = json_scalar(sent["id"]); !id.isEmpty())
            message.message_id = "x-message:" + id;
        if (is_automatic)
            exclude_whole(message, Tr::tr("Automatic message"));
        add_chat_message(source, chat, std::move(message));
    }
}

void read_x_archive(Source& source) {
    JsonFile file(source);
    const std::vector<JsonValue> entries = x_entries(file.parser, file.bytes);
    const auto is_post = [](JsonValue entry) {
        return !unwrapped_post(entry)["full_text"].error() || !entry["noteTweet"]["core"]["text"].error();
    };
    const auto is_conversation = [](JsonValue entry) { return !entry["dmConversation"].error(); };
    if (std::ranges::none_of(entries, is_post) && std::ranges::none_of(entries, is_conversation))
        throw Error(Tr::tr("This part of an X archive holds no posts or messages."));
    const QString& owner = chat_export_of(source).owner;
    const QString account = owner.isEmpty() ? x_account_of_posts(entries) : owner;
    for (std::size_t i = 0; i < entries.size(); ++i) {
        source.progress().report(double(i) / double(entries.size()));
        if (is_post(entries[i]))
            read_x_post(unwrapped_post(entries[i]), account, source);
        else if (is_conversation(entries[i]))
            read_x_conversation(entries[i]["dmConversation"], source);
        else
            source.skip(Tr::tr("record %1").arg(i + 1), Tr::tr("It is not a message."));
    }
}

bool is_x_archive(const QString& name, QByteArrayView head) {
    return has_suffix(name, {".js"}) && head_text(head).trimmed().startsWith(u"window.YTD.");
}

} // namespace

ChatExport describe_x_archive(const ExportFile& file) {
    simdjson::dom::parser parser;
    const auto entries_of = [&](const char* name) {
        try {
            return x_entries(parser, file(QString::fromLatin1(name)));
        } catch (const Error&) {
            return std::vector<JsonValue>();
        }
    };
    ChatExport archive;
    for (const JsonValue entry : entries_of("account.js"))
        archive.owner_id = json_scalar(entry["account"]["accountId"]);
    // The same name as when the first file of posts is imported on its own.
    for (const char* name : {"tweets.js", "tweet.js"})
        if (archive.owner.isEmpty())
            archive.owner = x_account_of_posts(entries_of(name));
    if (archive.owner.isEmpty())
        archive.owner = x_user(archive.owner_id, archive);
    for (const JsonValue entry : entries_of("note-tweet.js"))
        archive.long_posts.insert(x_post_opening(x_message(json_scalar(entry["noteTweet"]["core"]["text"])).text));
    return archive;
}

const Reader x_archive_reader{"x-archive", is_x_archive, read_x_archive};

} // namespace ductus

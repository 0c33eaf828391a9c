// A Slack export has a folder for each channel, with a list of messages for each day. users.json names the users.

#include "core/ingest/charsets.h"
#include "core/ingest/chats/chat.h"
#include "core/ingest/chats/chat_export.h"
#include "core/ingest/chats/readers.h"
#include "core/ingest/dates.h"
#include "core/ingest/tables/json_values.h"

#include <QRegularExpression>

namespace ductus {
namespace {

QString slack_name(JsonLookup user) {
    for (const JsonLookup& name : {user["real_name"], user["profile"]["real_name"], user["name"]})
        if (QString text = json_scalar(name); !text.isEmpty())
            return text;
    return {};
}

/// As the reader saw it. Slack stores mentions and links as <target|label>, and escapes three characters.
QString slack_text(const QString& stored, const QHash<QString, QString>& names) {
    static const QRegularExpression markup(R"(<([@#!]?)([^<>|]*+)(?:\|([^<>]*+))?>)");
    QString text;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : markup.globalMatch(stored)) {
        text += QStringView(stored).sliced(copied, match.capturedStart() - copied);
        copied = match.capturedEnd();
        const QString sign = match.captured(1).replace(u'!', u'@');
        const QString label =
            match.hasCaptured(3) ? match.captured(3) : names.value(match.captured(2), match.captured(2));
        text += label.startsWith(sign) ? label : sign + label;
    }
    text += QStringView(stored).sliced(copied);
    return text.replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&");
}

/// The record of an edit or a deletion holds the message as it was.
JsonValue slack_subject(JsonValue entry) {
    for (const char* key : {"original", "previous_message", "message"})
        if (entry[key].is_object())
            return entry[key].value_unsafe();
    return entry;
}

bool is_slack_automatic(JsonValue sent, const ChatExport& workspace) {
    static const QStringList typed{"", "thread_broadcast", "reply_broadcast", "me_message", "file_share"};
    // Old exports word an upload as a sentence about the user.
    static const QRegularExpression upload(R"(\A<@[^>]+> (?:uploaded|shared|mentioned) a file)");
    const QString user = json_scalar(sent["user"]);
    return !typed.contains(json_scalar(sent["subtype"])) || !json_scalar(sent["bot_id"]).isEmpty() ||
           user == u"USLACKBOT" || workspace.bots.contains(user) || json_scalar(sent["text"]).contains(upload);
}

Document slack_message(JsonValue entry, const ChatExport& workspace, const QHash<QString, QString>& names) {
    const JsonValue sent = slack_subject(entry);
    const QString user = json_scalar(sent["user"]);
    const QString stamp = json_scalar(sent["ts"]);
    const qint64 seconds = stamp.section(u'.', 0, 0).toLongLong();
    Document message{.date = seconds > 0 ? iso_moment(seconds) : QString(),
                     .sender = user.isEmpty() ? named_party(json_scalar(sent["username"]), json_scalar(sent["bot_id"]))
                                              : named_party(names.value(user), user),
                     .text = slack_text(json_scalar(sent["text"]), names)};
    const QString editor = json_scalar(sent["edited"]["user"]);
    exclude_quoted_blocks(message);
    if (json_scalar(entry["subtype"]) == u"message_changed")
        exclude_whole(message, Tr::tr("Another version of a message"));
    else if (is_slack_automatic(sent, workspace))
        exclude_whole(message, Tr::tr("Automatic message"));
    else if (!editor.isEmpty() && editor != user)
        exclude_whole(message, Tr::tr("Edited by someone else"));
    else
        message.message_id = QStringLiteral("slack:%1:%2").arg(user, stamp);
    return message;
}

void read_slack_day(Source& source) {
    JsonFile file(source);
    const std::vector<JsonValue> entries = json_list(JsonLookup(file.root()));
    const ChatExport& workspace = chat_export_of(source);
    QHash<QString, QString> names = workspace.user_names;
    for (const JsonValue entry : entries)
        if (const QString user = json_scalar(entry["user"]); !entry["user_profile"].error() && !names.contains(user))
            names.insert(user, slack_name(entry["user_profile"]));
    const QString folder = source.name().section(u'/', -2, -2);
    const QString chat = folder.isEmpty() ? QStringLiteral("Slack") : u'#' + folder;
    for (std::size_t i = 0; i < entries.size(); ++i) {
        source.progress().report(double(i) / double(entries.size()));
        if (entries[i]["ts"].error())
            source.skip(Tr::tr("record %1").arg(i + 1), Tr::tr("It is not a message."));
        else
            add_chat_message(source, chat, slack_message(entries[i], workspace, names));
    }
}

bool is_slack_day(const QString& name, QByteArrayView head) {
    static const QRegularExpression stamp(R"re("ts"\s*:\s*"\d{9,10}\.\d{6}"|"client_msg_id"\s*:)re");
    static const QRegularExpression day(R"((?:^|/)\d{4}-\d\d-\d\d\.json$)");
    // A long first message may push its stamp out of sight.
    static const QRegularExpression other_marks(
        R"re("type"\s*:\s*"message"|"(?:subtype|bot_id|block_id)"\s*:|\A\s*\[\s*\{\s*"text"\s*:\s*"(?:[^"\\]++|\\.)*+\\?\z)re");
    if (!has_suffix(name, {".json"}))
        return false;
    const QString text = head_text(head);
    return text.trimmed().startsWith(u'[') &&
           (text.contains(stamp) || (name.contains(day) && text.contains(other_marks)));
}

} // namespace

ChatExport describe_slack_export(QByteArrayView users) {
    simdjson::dom::parser parser;
    ChatExport workspace;
    if (users.isEmpty())
        return workspace;
    for (const JsonValue user : json_list(parser.parse(users.data(), users.size()))) {
        const QString id = json_scalar(user["id"]);
        if (!id.isEmpty())
            workspace.user_names.insert(id, slack_name(JsonLookup(JsonValue(user))));
        if (json_scalar(user["is_bot"]) == u"true")
            workspace.bots.insert(id);
    }
    return workspace;
}

const Reader slack_reader{"slack", is_slack_day, read_slack_day};

} // namespace ductus

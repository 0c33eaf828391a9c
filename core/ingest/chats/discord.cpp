// DiscordChatExporter writes all of one channel. Discord's own data package holds only the account's messages, in a
// file for each channel. Both come as JSON or CSV.

#include "core/ingest/charsets.h"
#include "core/ingest/chats/chat.h"
#include "core/ingest/chats/chat_export.h"
#include "core/ingest/chats/readers.h"
#include "core/ingest/tables/csv_rows.h"
#include "core/ingest/tables/json_values.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <algorithm>

namespace ductus {
namespace {

Document discord_message(Source& source, const QString& id, const QString& date, const QString& text) {
    // What is stored for a mention, a server's own emoji or a time is not what was typed.
    static const QRegularExpression code(R"(<(?:@[!&]?|#|a?:\w{1,64}:|t:)\d{1,20}(?::\w)?>)");
    Document message{.date = message_date(source, date), .text = text};
    // A spreadsheet rounds the id, and two messages may then share one.
    if (id.toULongLong() != 0 && !id.endsWith(u"000"))
        message.message_id = "discord:" + id;
    exclude_quoted_blocks(message);
    exclude_matches(message, code, Tr::tr("Added by Discord"));
    return message;
}

/// Adds the messages of one file of the data package.
class DiscordOwnMessages {
public:
    explicit DiscordOwnMessages(Source& source)
        : source_(source), owner_(chat_export_of(source).owner),
          chat_(QString("Discord " + source.name().section(u'/', -2, -2)).trimmed()) {}

    void add(const QString& id, const QString& date, const QString& text) {
        // The file does not name its account, and two accounts must not be taken for one.
        if (owner_.isEmpty())
            owner_ = Tr::tr("Discord account with message %1").arg(id);
        Document message = discord_message(source_, id, date, text);
        message.sender = owner_;
        add_chat_message(source_, chat_, std::move(message));
    }

private:
    Source& source_;
    QString owner_;
    QString chat_;
};

Document exported_discord_message(JsonValue entry, Source& source) {
    static const QStringList typed{"", "Default", "Reply", "0", "19"};
    const JsonLookup author = entry["author"];
    const QString own = json_scalar(entry["content"]);
    const QString forwarded = json_scalar(entry["forwardedMessage"]["content"]);
    const bool is_forward =
        json_scalar(entry["reference"]["type"]) == u"Forward" || (own.isEmpty() && !forwarded.isEmpty());
    Document message = discord_message(source, json_scalar(entry["id"]), json_scalar(entry["timestamp"]),
                                       own.isEmpty() ? forwarded : own);
    message.sender = named_party(json_scalar(author["name"]), json_scalar(author["id"]));
    if (is_forward)
        exclude_whole(message, Tr::tr("Earlier or forwarded message"));
    else if (!typed.contains(json_scalar(entry["type"])) || json_scalar(author["isBot"]) == u"true")
        exclude_whole(message, Tr::tr("Automatic message"));
    return message;
}

void read_discord_json(Source& source) {
    JsonFile file(source);
    const JsonValue root = file.root();
    const QString chat = named_party(json_scalar(root["channel"]["name"]), json_scalar(root["channel"]["id"]));
    const std::vector<JsonValue> entries = json_list(root.is_array() ? JsonLookup(JsonValue(root)) : root["messages"]);
    DiscordOwnMessages own(source);
    for (std::size_t i = 0; i < entries.size(); ++i) {
        source.progress().report(double(i) / double(entries.size()));
        const JsonValue entry = entries[i];
        if (entry[root.is_array() ? "Contents" : "content"].error())
            source.skip(Tr::tr("record %1").arg(i + 1), Tr::tr("It is not a message."));
        else if (root.is_array())
            own.add(json_scalar(entry["ID"]), json_scalar(entry["Timestamp"]), json_scalar(entry["Contents"]));
        else
            add_chat_message(source, chat, exported_discord_message(entry, source));
    }
}

/// A pattern that looks ahead in its line for a cell that is just `name`.
QString line_has_discord_cell(const QString& name) {
    return QString(R"re((?=(?:[^\r\n]{0,200}[,;\t|])?[ "]*(?:)re") + name + QString(R"re()[ "]*(?:[,;\t|\r\n]|\z)))re");
}

/// Finds the header of either table, and captures its separator.
QRegularExpressionMatch discord_header(const QString& head) {
    static const QRegularExpression header = [] {
        QString pattern(
            R"re((?im)(?:^|(?<=\r))[ "]*(?|AuthorID[ "]*([,;\t|])[ "]*Author[ "]*\1[ "]*Date[ "]*\1[ "]*Content\b)re"
            R"re(|ID[ "]*([,;\t|])[ "]*Timestamp[ "]*\1[ "]*Contents\b|)re");
        // A spreadsheet may have moved the columns. Where there are more than these, one must be the exporter's too.
        for (const char* name : {"AuthorID", "Author", "Date", "Content"})
            pattern += line_has_discord_cell(name);
        pattern += R"re((?:(?!(?:[^,;\t|\r\n]*+[,;\t|]){4})|)re";
        pattern += line_has_discord_cell("Attachments|Reactions");
        pattern += R"re()[^,;\t|\r\n]*+([,;\t|])[^\r\n]*))re";
        return QRegularExpression(pattern);
    }();
    return header.match(head);
}

/// The cell of a header that is `name`, or else `otherwise`.
qsizetype discord_column(const QStringList& cells, const QString& name, qsizetype otherwise = -1) {
    for (qsizetype i = 0; i < cells.size(); ++i)
        if (QString(cells[i]).remove(u'"').trimmed().compare(name, Qt::CaseInsensitive) == 0)
            return i;
    return otherwise;
}

/// The CSV has no column for the kind of a message. The exporter words Discord's notices itself, always in English.
bool is_discord_notice(const QString& text) {
    static const QRegularExpression notice(
        R"(\A(?:(?:Added|Removed) (?:a recipient|.{1,80} (?:to|from) the group)\.|Left the group\.|Joined the server\.)"
        R"(|Started a (?:thread|call that lasted [\d,]+ minutes)\.|Pinned a message\.)"
        R"(|Changed the channel (?:icon\.|name\.|name: .*))\z)");
    return text.contains(notice);
}

void read_discord_csv(Source& source) {
    const QString text = source.text();
    const QRegularExpressionMatch header = discord_header(text);
    if (!header.hasMatch())
        throw Error(Tr::tr("It lacks the header of a Discord export."));
    const bool has_authors = header.captured().contains(u"Author", Qt::CaseInsensitive);
    qsizetype id_column = 0;
    qsizetype name_column = 1;
    qsizetype date_column = has_authors ? 2 : 1;
    qsizetype text_column = has_authors ? 3 : 2;
    const qint64 lines_above = QStringView(text).first(header.capturedStart()).count(u'\n');
    const auto lines = double(text.count(u'\n') + 1);
    const QString chat = QFileInfo(source.name()).completeBaseName();
    DiscordOwnMessages own(source);
    qsizetype columns = 0;
    const auto take = [&](const QStringList& cells, qint64 line) {
        source.progress().report(std::min(1.0, double(line) / lines));
        if (columns == 0 || (discord_column(cells, has_authors ? "AuthorID" : "Timestamp") >= 0 &&
                             discord_column(cells, has_authors ? "Author" : "ID") >= 0)) {
            columns = cells.size();
            if (has_authors) {
                id_column = discord_column(cells, "AuthorID", 0);
                name_column = discord_column(cells, "Author", 1);
                date_column = discord_column(cells, "Date", 2);
                text_column = discord_column(cells, "Content", 3);
            }
        } else if (cells.join(QString()).trimmed().isEmpty()) {
            return true;
        } else if (cells.size() <= std::max({id_column, name_column, date_column, text_column}) ||
                   !cells.mid(columns).join(QString()).isEmpty()) {
            source.skip(Tr::tr("line %1").arg(lines_above + line), Tr::tr("It is not a message."));
        } else if (has_authors) {
            Document message = discord_message(source, {}, cells[date_column], cells[text_column]);
            message.sender = named_party(cells[name_column].trimmed(), cells[id_column].trimmed());
            if (is_discord_notice(message.text))
                exclude_whole(message, Tr::tr("Automatic message"));
            add_chat_message(source, chat, std::move(message));
        } else {
            own.add(cells[id_column].trimmed(), cells[date_column], cells[text_column]);
        }
        return true;
    };
    const CsvDialect dialect{header.captured(1).front().toLatin1()};
    if (const qint64 broken = read_csv_rows(QStringView(text).sliced(header.capturedStart()).toUtf8(), dialect, take))
        throw Error(Tr::tr("In line %1: A quotation mark is misplaced or never closed. Inside a quoted cell it must be "
                           "doubled.")
                        .arg(lines_above + broken));
}

bool is_discord_json(const QString& name, QByteArrayView head) {
    static const QRegularExpression marks(
        R"re((?s)\A\s*\{(?=.*"guild"\s*:\s*\{)(?=.*"channel"\s*:\s*\{)|\A\s*\{.*"isBot"\s*:.*"timestampEdited")re"
        R"re(|\A\s*\[\s*\{(?=.*"ID"\s*:)(?=.*"Contents"\s*:)(?=.*"Timestamp"\s*:))re");
    return has_suffix(name, {".json"}) && head_text(head).contains(marks);
}

bool is_discord_csv(const QString& name, QByteArrayView head) {
    return has_suffix(name, {".csv", ".tsv"}) && discord_header(head_text(head)).hasMatch();
}

} // namespace

ChatExport describe_discord_package(QByteArrayView user) {
    if (user.isEmpty())
        return {};
    simdjson::dom::parser parser;
    const JsonLookup account = parser.parse(user.data(), user.size());
    const QString id = json_scalar(account["id"]);
    return {.owner = id.isEmpty() ? QString() : named_party(json_scalar(account["username"]), id), .owner_id = id};
}

const Reader discord_json_reader{"discord", is_discord_json, read_discord_json};
const Reader discord_csv_reader{"discord-csv", is_discord_csv, read_discord_csv};

} // namespace ductus

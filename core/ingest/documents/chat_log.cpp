#include "core/ingest/documents/chat_log.h"

#include "core/ingest/chats/chat.h"
#include "core/ingest/chats/stamps.h"
#include "core/ingest/dates.h"

#include <QFileInfo>

namespace ductus {
namespace {

/// The day that a line of its own announces, as LINE and IRC programs write it; empty for any other line.
QString announced_day(QStringView line) {
    static const QRegularExpression frame(
        R"(^(?:-+ (?:Log opened|Day changed(?: to)?)|Session (?:Start|Time):)|\d\d?:\d\d:\d\d|\(\w+\)$)",
        QRegularExpression::UseUnicodePropertiesOption);
    if (line.size() > 60)
        return {};
    const QString day = line.toString().remove(frame).simplified();
    static const QRegularExpression with_year(R"(\d{4}\D+\d|\d\D+\d{4})");
    if (!day.contains(with_year))
        return {};
    const std::optional<WrittenDate> date = parse_date(day);
    return date && date->day != 0 && date->time.isNull() ? day : QString();
}

bool is_log_heading(QStringView line) {
    static const QRegularExpression heading(
        R"(^\p{Cf}*(?:--- |\*\*\*|\[LINE\]|Saved on:|保存日時|Session \w+:|Conversation with |Chat [Hh]istory))");
    return has_match(heading, line.left(40));
}

bool is_log_notice(QStringView line, TurnLayout layout) {
    static const QRegularExpression irc_notice(R"(^(?:\*|-!-|-->|<--|--|=+) )");
    return opens_with_stamp(line) || is_log_heading(line) ||
           (layout == TurnLayout::Irc && has_match(irc_notice, line.left(8)));
}

struct LoggedChat {
    std::vector<Document> messages;
    QStringList stamps;
    std::vector<int> notices;
};

std::optional<LoggedChat> logged_chat(const Lines& lines, const SpeakerTurns& found) {
    static const QRegularExpression whole_day(R"((*UCP)(?<![.,+-])\d{4}|\d[/.-]\h?\d+[/.-]\h?\d|\d/\w+/\d)");
    constexpr int most_closing_lines = 2;
    const bool has_day_lines = found.layout != TurnLayout::Named;
    LoggedChat chat;
    QString day;
    bool may_continue = false;
    auto turn = found.turns.begin();
    for (int line = 0; line < lines.count(); ++line) {
        const QStringView text = lines[line];
        if (turn != found.turns.end() && turn->line == line) {
            const bool has_day = turn->stamp.contains(whole_day);
            chat.stamps += has_day ? turn->stamp : day.isEmpty() ? QString() : day + u' ' + turn->stamp;
            chat.messages.push_back({.sender = turn->speaker, .text = turn->text});
            may_continue = found.layout != TurnLayout::Irc;
            ++turn;
        } else if (text.isEmpty()) {
            may_continue = false;
        } else if (const QString announced = has_day_lines && !may_continue ? announced_day(text) : QString();
                   !announced.isEmpty()) {
            day = announced;
        } else if (is_log_notice(text, found.layout)) {
            chat.notices.push_back(line);
            may_continue = false;
        } else if (!may_continue || text.startsWith(u"<<<") || // Skype ends a quotation so.
                   line > found.turns.back().line + most_closing_lines) {
            return std::nullopt;
        } else {
            QString& said = chat.messages.back().text;
            said += said.isEmpty() ? text.toString() : u'\n' + text.toString();
        }
    }
    return chat;
}

} // namespace

bool read_chat_log(Source& source, const Lines& lines, const SpeakerTurns& found) {
    static const QRegularExpression program_wording(
        R"((*UCP)\A(?:\[[\p{L}\p{M} ]{2,24}\]\z|☎.*|\*\*\* .* \*\*\*\z|(?:Replying|Reacted) to ["“].*|Removed an? .{1,12} reaction from .*|<Media omitted>\z))");
    if (found.layout == TurnLayout::Loose || found.layout == TurnLayout::Script)
        return false;
    std::optional<LoggedChat> chat = logged_chat(lines, found);
    if (!chat)
        return false;
    const QStringList dates = stamp_dates(source, chat->stamps);
    if (!chat->notices.empty()) {
        const QString first = Tr::tr("line %1").arg(chat->notices.front() + 1);
        source.skip(chat->notices.size() == 1
                        ? first
                        : Tr::tr("%1 and %2 more").arg(first, QString::number(chat->notices.size() - 1)),
                    Tr::tr("It names no sender, and was taken for a notice of the chat program."));
    }
    const QString name = QFileInfo(source.name()).completeBaseName();
    for (std::size_t i = 0; i < chat->messages.size(); ++i) {
        Document& message = chat->messages[i];
        message.date = dates[qsizetype(i)];
        // LINE quotes a message of several lines.
        if (found.layout == TurnLayout::Tabbed && message.text.contains(u'\n') && message.text.startsWith(u'"') &&
            message.text.endsWith(u'"'))
            message.text = message.text.sliced(1).chopped(1);
        exclude_matches(message, program_wording, Tr::tr("Probably written by the chat program"));
        add_chat_message(source, name, std::move(message));
    }
    return true;
}

} // namespace ductus

// Android writes "31/12/2022, 22:44 - Ann: text" and iOS "[31/12/2022, 22:44:23] Ann: text", both in the phone's
// own style of date and time. A line without such a stamp continues the message above.

#include "core/ingest/charsets.h"
#include "core/ingest/chats/chat.h"
#include "core/ingest/chats/readers.h"
#include "core/ingest/dates.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace ductus {
namespace {

enum StampGroup { StampDay = 1, PeriodBefore, StampHour, StampMinute, StampSecond, PeriodAfter };

QRegularExpression stamp_between(const QString& before, const QString& after) {
    const QString day = R"((\d{1,4}[./-]\h?\d{1,2}[./-]\h?\d{1,4})\.?(?:\h?г\.)?[,،]?\h)";
    const QString period = R"((\p{L}[\p{L}.\h]{0,18}?))";
    const QString time = "(?:" + period + R"(\h?)?(\d{1,2})[:.](\d\d)(?:[:.](\d\d))?(?:\h?)" + period + ")?";
    // Direction marks stand around the numbers in right-to-left languages, and before iOS's own lines.
    const QString marks = R"([\x{200E}\x{200F}]*)";
    return QRegularExpression("^" + marks + before + marks + QString(day).replace("[./-]", marks + "[./-]") + marks +
                                  time + after,
                              QRegularExpression::MultilineOption | QRegularExpression::UseUnicodePropertiesOption);
}

/// The stamp that the first message of `text` has. One in the other style is part of a message: it was pasted there.
const QRegularExpression& stamp_style(const QString& text) {
    static const QRegularExpression android = stamp_between("", R"((?:\h[-–]|:)\h)");
    static const QRegularExpression ios = stamp_between(R"(\[)", R"(\]\h)");
    const QString head = whole_characters(QStringView(text).left(4096)).toString();
    return std::size_t(head.indexOf(ios)) < std::size_t(head.indexOf(android)) ? ios : android;
}

int stamp_number(QStringView digits) {
    int number = 0;
    for (const QChar digit : digits)
        number = 10 * number + digit.digitValue();
    return number;
}

/// Null if the words for morning and afternoon are not known here.
QTime stamp_time(const QRegularExpressionMatch& stamp) {
    static const QStringList morning{"am", "vorm", "ص", "قظ", "öö", "上午", "午前", "오전"};
    static const QStringList afternoon{"pm", "nachm", "م", "بظ", "ös", "下午", "午後", "오후"};
    static const QStringList linking{"à", "às", "um", "kl", "klo"};
    QString period = (stamp.captured(PeriodBefore) + stamp.captured(PeriodAfter)).toLower();
    period.removeIf([](QChar unit) { return !unit.isLetter(); });
    int hour = stamp_number(stamp.capturedView(StampHour));
    if (morning.contains(period) || afternoon.contains(period))
        hour = hour % 12 + (afternoon.contains(period) ? 12 : 0);
    else if (!period.isEmpty() && !linking.contains(period))
        return {};
    return {hour, stamp_number(stamp.capturedView(StampMinute)), stamp_number(stamp.capturedView(StampSecond))};
}

/// `body` without what WhatsApp wrote itself. The lists are model-written.
QString typed_text(QString body) {
    static const QRegularExpression notice(
        R"(\A(?:\x{200E}(?![^\n]*\.\w+ \()|POLL:\n|location: https://maps\.|[^\n]*(?: • \x{200E}|\x{200E}document omitted\z)|(?:null)"
        R"(|(?:This message was deleted|You deleted this message|Diese Nachricht wurde gelöscht|Du hast diese Nachricht gelöscht)"
        R"(|Ce message a été supprimé|Vous avez supprimé ce message|Se eliminó este mensaje|Eliminaste este mensaje)"
        R"(|Questo messaggio è stato eliminato|Mensagem apagada|Dit bericht is verwijderd|Данное сообщение удалено)\.?)"
        R"(|Missed (?:group )?(?:voice|video) call|[Ll]ive location shared|Waiting for this message)"
        R"(|(?:image|video|audio|sticker|GIF|Contact card) omitted|Messages and calls are end-to-end encrypted\..*)\z))");
    static const QRegularExpression placeholder(
        R"(\A<(?:[\p{L}\p{M}]+(?:[ :][^<>\n]{1,80})|[^\x00-\x7F]{2,20})>\h*(?:\n|\z))"
        R"(|\A\x{200E}?(?:[A-Z]{3}-\d{8}-WA\d+\.\w+ \([^()\n]+\))"
        R"(|[^\n]+\.\w+ \((?:file attached|Datei angehängt|fichier joint|archivo adjunto|file allegato|arquivo anexado)\))\h*(?:\n|\z))"
        R"(|(?:\x{200E}<[^<>\n]{1,200}>|\x{200E}\w+ omitted|<This message was edited>|<Diese Nachricht wurde bearbeitet\.?>)"
        R"(|<Ce message a été modifié>|<Se editó este mensaje\.?>|<Mensagem editada>)\z)");
    return body.contains(notice) ? QString() : body.remove(placeholder).trimmed();
}

/// The length of the sender's name at the start of `entry`; 0 for a line of the system's.
qsizetype sender_length(QStringView entry) {
    const QStringView name = entry.left(std::max<qsizetype>(0, entry.left(100).indexOf(u':')));
    // As in: Ann changed the subject to "Plans: June".
    const auto quotes = std::ranges::count_if(name, [](QChar unit) { return QStringView(u"\"“”„«»").contains(unit); });
    return name.contains(u'\n') || quotes % 2 == 1 ? 0 : name.size();
}

struct WhatsAppEntry {
    WrittenDate date;
    /// What follows the stamp.
    Span span;
};

std::vector<WhatsAppEntry> whatsapp_entries(const QString& text, DateOrderDetector& dates, Source& source) {
    std::vector<WhatsAppEntry> entries;
    QString written;
    std::optional<WrittenDate> day;
    for (const QRegularExpressionMatch& stamp : stamp_style(text).globalMatch(text)) {
        source.progress().report(0.3 * double(stamp.capturedStart()) / double(text.size()));
        if (stamp.capturedView(StampDay) != written) {
            written = stamp.captured(StampDay);
            day = parse_date(written);
        }
        if (!day)
            throw Error(Tr::tr("\"%1\" is not a date.").arg(written));
        dates.observe(*day, written);
        if (!entries.empty())
            entries.back().span.end = int(stamp.capturedStart());
        else if (!QStringView(text).first(stamp.capturedStart()).trimmed().isEmpty())
            source.skip(Tr::tr("the lines before the first message"), Tr::tr("They have no sender."));
        day->time = stamp_time(stamp);
        entries.push_back({*day, {int(stamp.capturedEnd()), int(text.size())}});
    }
    return entries;
}

void read_whatsapp(Source& source) {
    static const QRegularExpression decoration(R"([\x{200E}\x{200F}\x{202A}-\x{202E}\x{2066}-\x{2069}]|^~\h)");
    static const QRegularExpression pasted(R"((?ms)^\[[\d/.,:\hapmAPM-]{9,26}\] [^:\n]{1,80}: .*)");
    const QString text = source.text().replace(QLatin1String("\r\n"), QLatin1String("\n")).replace(u'\r', u'\n');
    DateOrderDetector dates(source.options().date_order);
    const std::vector<WhatsAppEntry> entries = whatsapp_entries(text, dates, source);
    const DateOrder order = dates.order();
    const QString chat = QFileInfo(source.name()).completeBaseName();
    for (const WhatsAppEntry& entry : entries) {
        source.progress().report(0.3 + 0.7 * double(entry.span.start) / double(text.size()));
        const QStringView line = QStringView(text).sliced(entry.span.start, entry.span.length());
        const qsizetype name = sender_length(line);
        if (name == 0 || !line.sliced(name).startsWith(u": "))
            continue;
        Document message{.date = iso_date(entry.date, order),
                         .sender = named_party(line.first(name).toString().remove(decoration).simplified(), {}),
                         .text = typed_text(line.sliced(name + 2).trimmed().toString())};
        exclude_matches(message, pasted, Tr::tr("Pasted messages"));
        add_chat_message(source, chat, std::move(message));
    }
}

bool is_whatsapp(const QString& name, QByteArrayView head) {
    if (!has_suffix(name, {".txt"}))
        return false;
    const QString text = head_text(head).replace(u'\r', u'\n').trimmed();
    // A letter that quotes a chat is still a letter.
    const bool named_so =
        QFileInfo(name).fileName().contains(u"whatsapp", Qt::CaseInsensitive) || name.endsWith(u"_chat.txt");
    const QRegularExpression& style = stamp_style(text);
    if (const qsizetype first = text.indexOf(style); first != 0)
        return first > 0 && named_so;
    for (const QRegularExpressionMatch& stamp : style.globalMatch(text)) {
        if (named_so || sender_length(QStringView(text).sliced(stamp.capturedEnd())) > 0)
            return true;
    }
    return false;
}

} // namespace

const Reader whatsapp_reader{"whatsapp", is_whatsapp, read_whatsapp};

} // namespace ductus

#include "core/ingest/dates.h"

#include <QDateTime>
#include <QHash>
#include <QLocale>
#include <QRegularExpression>

namespace ductus {
namespace {

constexpr qsizetype longest_date = 80;

/// Names of months (1 to 12), and the words that may stand in a date and say nothing (0).
const QHash<QString, int>& date_words() {
    static const QHash<QString, int> words = [] {
        QHash<QString, int> all;
        const auto add = [&](const QString& name, int month) { all[name.toLower().remove(u'.')] = month; };
        for (const char* filler : {"st", "nd", "rd", "th", "of", "the", "at", "de", "er", "um", "t", "年", "月", "日"})
            add(QString::fromUtf8(filler), 0);
        for (const bool months : {false, true})
            for (const char* language : {"ru", "pl", "sv", "pt", "nl", "it", "es", "fr", "de", "en"}) {
                const QLocale locale(QString::fromLatin1(language));
                for (const auto format : {QLocale::LongFormat, QLocale::ShortFormat})
                    for (int i = 1; i <= (months ? 12 : 7); ++i)
                        add(months ? locale.monthName(i, format) : locale.dayName(i, format), months ? i : 0);
            }
        return all;
    }();
    return words;
}

/// Cuts the time of day and its zone out of `text`. False if it is no valid time.
bool take_time_of_day(QString& text, WrittenDate& date) {
    static const QRegularExpression pattern(
        R"(([0-9]{1,2}):([0-9]{2})(?::([0-9]{2})(?:[.,][0-9]+)?)?\s*(?:([ap])\.?\s?m\b\.?)?\s*)"
        R"((z\b|utc?|gmt|[ecmp][sd]t\b)?\s*(?:([+-])([0-9]{2}):?([0-9]{2})?(?:\s*\(\w+\))?)?)",
        QRegularExpression::UseUnicodePropertiesOption);
    const QRegularExpressionMatch match = pattern.match(text);
    if (!match.hasMatch())
        return true;
    const auto number = [&](int group) { return match.capturedView(group).toInt(); };
    const int hour = match.hasCaptured(4) ? number(1) % 12 + (match.capturedView(4) == u"p" ? 12 : 0) : number(1);
    date.time = QTime(hour, number(2), number(3));
    if (match.hasCaptured(6)) {
        date.offset = (match.capturedView(6) == u"-" ? -60 : 60) * (60 * number(7) + number(8));
    } else if (const QStringView zone = match.capturedView(5); !zone.isEmpty()) {
        const qsizetype american = QStringView(u"ecmp").indexOf(zone[0]); // RFC 5322, section 4.3
        date.offset = american < 0 ? 0 : -3600 * int(5 + american - (zone[1] == u'd'));
    }
    text.replace(match.capturedStart(), match.capturedLength(), u' ');
    return date.time.isValid();
}

WrittenDate written_day(QDate day) {
    return {.year = day.year(), .month = day.month(), .day = day.day()};
}

/// A year, YYYYMMDD, a spreadsheet's day number, or a Unix time in seconds or milliseconds.
std::optional<WrittenDate> date_of_number(const QString& digits) {
    const qint64 value = digits.toLongLong();
    switch (digits.size()) {
    case 3:
    case 4:
        return WrittenDate{.year = int(value)};
    case 5:
        return written_day(QDate(1899, 12, 30).addDays(value));
    case 8:
        if (value / 100 % 100 == 0)
            return std::nullopt;
        return WrittenDate{.year = int(value / 10000), .month = int(value / 100 % 100), .day = int(value % 100)};
    case 9:
    case 10:
    case 12:
    case 13: {
        const QDateTime moment = QDateTime::fromSecsSinceEpoch(digits.size() > 10 ? value / 1000 : value, Qt::UTC);
        WrittenDate date = written_day(moment.date());
        date.time = moment.time();
        date.offset = 0;
        return date.year < 2100 ? std::optional(date) : std::nullopt;
    }
    default:
        return std::nullopt;
    }
}

/// Two digits are read as POSIX reads them: 69 is 1969, and 68 is 2068.
int full_year(const QString& digits) {
    const int year = digits.toInt();
    return digits.size() > 2 ? year : year + (year < 69 ? 2000 : 1900);
}

std::optional<WrittenDate> date_of_parts(QStringList numbers, int named_month) {
    if (numbers.size() == 1 && named_month == 0)
        return date_of_number(numbers[0]);
    const qsizetype parts = numbers.size() + (named_month != 0);
    if (parts < 2 || parts > 3)
        return std::nullopt;
    const bool year_first = numbers.first().size() > 2;
    const QString year = year_first ? numbers.takeFirst() : numbers.takeLast();
    const auto unfit = [](const QString& number) { return number.size() > 2 || number.toInt() == 0; };
    if (year.size() < (parts == 2 ? 4 : 2) || year.size() > 4 || std::ranges::any_of(numbers, unfit))
        return std::nullopt;
    WrittenDate date{.year = full_year(year), .month = named_month};
    date.order_open = numbers.size() == 2 && !year_first;
    if (date.order_open)
        numbers.swapItemsAt(0, 1);
    if (named_month == 0)
        date.month = numbers.takeFirst().toInt();
    date.day = numbers.value(0).toInt();
    return date;
}

QDate calendar_day(const WrittenDate& date, DateOrder order) {
    if (date.order_open && order == DateOrder::MonthFirst)
        return {date.year, date.day, date.month};
    return {date.year, std::max(date.month, 1), std::max(date.day, 1)};
}

} // namespace

std::optional<WrittenDate> parse_date(QStringView text) {
    if (text.size() > longest_date)
        return std::nullopt;
    QString rest = text.toString().toLower();
    for (QChar& character : rest)
        if (character.isDigit())
            character = QChar(u'0' + character.digitValue());
    WrittenDate clock;
    if (rest.contains(u':') && !take_time_of_day(rest, clock))
        return std::nullopt;

    QStringList numbers;
    int named_month = 0;
    for (qsizetype start = 0, end = 1; start < rest.size(); start = end++) {
        if (!rest[start].isLetter() && !rest[start].isDigit())
            continue;
        const bool digits = rest[start].isDigit();
        while (end < rest.size() && (digits ? rest[end].isDigit() : rest[end].isLetter()))
            ++end;
        const QString part = rest.sliced(start, end - start);
        if (digits) {
            numbers += part;
            continue;
        }
        const int month = date_words().value(part, -1);
        if (month < 0)
            return std::nullopt;
        if (month > 0) // The last one counts: "mar" is also Tuesday.
            named_month = month;
    }

    std::optional<WrittenDate> date = date_of_parts(numbers, named_month);
    if (!date ||
        !(calendar_day(*date, DateOrder::DayFirst).isValid() || calendar_day(*date, DateOrder::MonthFirst).isValid()))
        return std::nullopt;
    if (clock.time.isValid()) {
        date->time = clock.time;
        date->offset = clock.offset;
    }
    return date;
}

QString iso_date(const WrittenDate& date, DateOrder order) {
    const QDate day = calendar_day(date, order);
    if (!day.isValid() || (order == DateOrder::Detect && date.order_open && date.day != date.month))
        return {};
    if (date.day == 0 || date.time.isNull())
        return day.toString(Qt::ISODate).left(date.month == 0 ? 4 : date.day == 0 ? 7 : 10);
    if (!date.offset)
        return day.toString(Qt::ISODate) + u'T' + date.time.toString(Qt::ISODate);
    return QDateTime(day, date.time, Qt::UTC).addSecs(-*date.offset).toString(Qt::ISODate);
}

QString iso_moment(qint64 seconds) {
    return QDateTime::fromSecsSinceEpoch(seconds, Qt::UTC).toString(Qt::ISODate);
}

void DateOrderDetector::observe(const WrittenDate& date, QStringView written) {
    if (!date.order_open || date.day == date.month)
        return;
    if (date.day <= 12 && date.month <= 12) {
        if (doubtful_.isEmpty())
            doubtful_ = written.trimmed().toString();
        return;
    }
    const DateOrder shown = date.day > 12 ? DateOrder::DayFirst : DateOrder::MonthFirst;
    if (order_ != DateOrder::Detect && order_ != shown)
        throw Error((shown == DateOrder::DayFirst
                         ? Tr::tr("The date \"%1\" has the day first, but other dates or the chosen order have the "
                                  "month first.")
                         : Tr::tr("The date \"%1\" has the month first, but other dates or the chosen order have the "
                                  "day first."))
                        .arg(written.trimmed()));
    order_ = shown;
}

DateOrder DateOrderDetector::order() const {
    if (!settled())
        throw Error(Tr::tr("Day and month cannot be told apart in dates such as \"%1\". Choose the date order "
                           "(--dates day-first or --dates month-first).")
                        .arg(doubtful_));
    return order_;
}

} // namespace ductus

#include "core/ingest/dates.h"

#include <QDateTime>
#include <QRegularExpression>

namespace ductus {
namespace {

constexpr qsizetype longest_date = 100;
/// No chat log is older than IRC.
constexpr int first_year_of_chats = 1988;
/// A year of another calendar that names no era must be this recent. Persian and Islamic years lie further apart.
constexpr int recent_years = 40;

int latest_possible_year() {
    static const int year = QDateTime::currentDateTimeUtc().date().year() + 1;
    return year;
}

/// A date's text with its time of day cut out.
struct DateText {
    QString rest;
    QStringList tokens;
    QTime time;
    std::optional<int> offset;
    bool native_digits = false;
    DateSetting setting;
};

/// Cuts the time of day and its zone out of the text. False if it is no valid time.
bool take_time_of_day(DateText& text) {
    static const QRegularExpression pattern(
        R"((?:(?<=[0-9])t)?(?|([0-9]{1,2}):([0-9]{2})(?::([0-9]{2})(?:[.,][0-9]+)?)?(?:\s?(?:h|hr?s|uhr)\b)?)"
        R"(|([0-9]{1,2})\s?[h時时시]\s?([0-9]{1,2})(?:\s?(?:min|分|분)(?:\s?([0-9]{1,2})\s?[s秒초])?)?))"
        R"(\s*([ap]\.?\s?m\b\.?)?\s*((?:z|utc?|gmt|[ecmp][sd]t)(?![\p{L}\p{M}]))?)"
        R"(\s*(?:([+-])([0-9]{2}|(?<=[tc].)[0-9]):?([0-9]{2})?(?![0-9./-])(?:\s*\(\w+\))?)?)",
        QRegularExpression::UseUnicodePropertiesOption);
    const QRegularExpressionMatch match = pattern.match(text.rest);
    if (!match.hasMatch())
        return true;
    const auto number = [&](int group) { return match.capturedView(group).toInt(); };
    text.time = QTime(number(1), number(2), number(3));
    if (match.hasCaptured(6)) {
        text.offset = (match.capturedView(6) == u"-" ? -60 : 60) * (60 * number(7) + number(8));
    } else if (const QStringView zone = match.capturedView(5); !zone.isEmpty()) {
        const qsizetype american = QStringView(u"ecmp").indexOf(zone[0]); // RFC 5322, section 4.3
        text.offset = american < 0 ? 0 : -3600 * int(5 + american - (zone[1] == u'd'));
    }
    text.rest.replace(match.capturedStart(), match.capturedLength(), u' ' + match.captured(4) + u' ');
    return text.time.isValid();
}

/// Null if the part of the day, whose `hours` are given, fits both halves of the day or neither.
QTime time_in_period(QTime time, unsigned hours) {
    if (time.isNull() || hours == 0 || time.hour() > 12)
        return time;
    const int hour = time.hour() % 12;
    const bool early = (hours >> hour & 1U) != 0;
    const bool late = (hours >> (hour + 12) & 1U) != 0;
    return early == late ? QTime() : QTime(hour + (late ? 12 : 0), time.minute(), time.second());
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
        return date;
    }
    default:
        return std::nullopt;
    }
}

/// `year_first` holds even for a year of one or two digits. The year is left as it was written.
std::optional<WrittenDate> date_of_parts(QStringList numbers, int named_month, bool year_first, bool has_era) {
    if (numbers.size() == 1 && named_month == 0)
        return date_of_number(numbers[0]);
    const qsizetype parts = numbers.size() + (named_month != 0);
    if (parts < 2 || parts > 3)
        return std::nullopt;
    year_first = numbers.first().size() > 2 || (year_first && numbers.last().size() <= 2);
    const QString year = year_first ? numbers.takeFirst() : numbers.takeLast();
    const auto unfit = [](const QString& number) { return number.size() > 2 || number.toInt() == 0; };
    const qsizetype fewest_digits = has_era ? 1 : parts == 2 ? 4 : 2;
    if (year.size() < fewest_digits || year.size() > 4 || (year.size() == 4 && year.startsWith(u"00")) ||
        std::ranges::any_of(numbers, unfit))
        return std::nullopt;
    WrittenDate date{.year = year.toInt(), .month = named_month};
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
        return gregorian_day(date.calendar, date.era, date.year, date.day, date.month);
    return gregorian_day(date.calendar, date.era, date.year, std::max(date.month, 1), std::max(date.day, 1));
}

bool falls_from(const WrittenDate& date, int earliest_year) {
    // The other calendars' years and months begin inside Gregorian ones, so only a day can be converted.
    if (date.day == 0 && (date.calendar == YearCount::Persian || date.calendar == YearCount::Islamic))
        return false;
    return std::ranges::any_of(std::array{DateOrder::DayFirst, DateOrder::MonthFirst}, [&](DateOrder order) {
        const QDate day = calendar_day(date, order);
        return day.isValid() && day.year() >= earliest_year && day.year() <= latest_possible_year();
    });
}

/// Gives the date its century and its calendar. False if its year cannot be right in any.
bool settle_year(WrittenDate& date, const DateText& text, bool month_is_named) {
    constexpr int buddhist_century = 2500;
    const int earliest = text.setting.is_stamp ? first_year_of_chats : 1;
    const auto fits = [&](YearCount calendar, int from) {
        date.calendar = calendar;
        return falls_from(date, from);
    };
    const int written = date.year;
    if (date.calendar == YearCount::Buddhist && written < 100)
        date.year += buddhist_century;
    if (date.calendar != YearCount::Unstated && date.calendar != YearCount::Gregorian)
        return falls_from(date, std::max(earliest, 1800));
    const int recent = latest_possible_year() - recent_years;
    if (written < 100) {
        date.year += written < 69 ? 2000 : 1900; // as POSIX does
        if (fits(YearCount::Gregorian, earliest))
            return true;
        // Thai phones write 2566 as 66.
        date.year = written + buddhist_century;
        return (text.setting.is_stamp || text.native_digits) && written > 50 && fits(YearCount::Buddhist, recent);
    }
    if (date.calendar == YearCount::Gregorian)
        return falls_from(date, earliest);
    if (written > latest_possible_year())
        return date.day != 0 && fits(YearCount::Buddhist, recent);
    const bool may_be_medieval = !text.native_digits && (month_is_named || date.day == 0);
    if (written >= 1500 || may_be_medieval)
        return fits(YearCount::Gregorian, earliest);
    // 1399-10-13 alone may be either.
    if (month_is_named || !(text.native_digits || text.time.isValid() || text.rest.contains(u'/')))
        return false;
    if (written < 1000)
        return !date.order_open && fits(YearCount::Minguo, recent);
    return fits(YearCount::Persian, recent) || fits(YearCount::Islamic, recent);
}

/// The longest phrase of `language` that begins at token `at`, which is moved past it.
std::optional<DateWord> take_date_phrase(const QStringList& tokens, qsizetype& at, const DateLanguage& language) {
    std::optional<DateWord> longest;
    QString phrase;
    for (qsizetype next = at; next < tokens.size() && !tokens[next][0].isDigit();) {
        if (!phrase.isEmpty() && (tokens[next] == u"am" || tokens[next] == u"pm"))
            break;
        phrase += tokens[next++];
        if (const auto word = language.words.constFind(phrase); word != language.words.cend()) {
            longest = *word;
            at = next;
        }
    }
    return longest;
}

enum class UnknownWords { Refused, Ignored };

std::optional<WrittenDate> date_in_language(const DateText& text, const DateLanguage& language, UnknownWords unknown) {
    QStringList numbers;
    DateWord said;
    bool year_first = text.setting.year_first;
    bool time_in_doubt = false;
    for (qsizetype at = 0; at < text.tokens.size();) {
        const QString& token = text.tokens[at];
        if (token[0].isDigit()) {
            numbers += text.tokens[at++];
            continue;
        }
        year_first = year_first || token[0] == u'年' || token[0].script() == QChar::Script_Hangul;
        std::optional<DateWord> word = take_date_phrase(text.tokens, at, language);
        if (!word)
            word = take_date_phrase(text.tokens, at, calendar_date_words());
        if (!word && unknown == UnknownWords::Ignored) {
            time_in_doubt = true;
            ++at;
            continue;
        }
        // A Japanese era may be one letter, but the "r." of "20.06.05 r." is Polish.
        if (!word || (word->calendar == YearCount::Japanese && token.size() == 1 && !numbers.isEmpty() &&
                      !text.rest.contains(u'/')))
            return std::nullopt;
        // The last month counts, as "mar" is also Tuesday; but not one that also means "pm".
        if (word->month != 0 && (said.month == 0 || word->hours == 0))
            said.month = word->month;
        if (word->hours != 0)
            said.hours = word->hours;
        if (word->calendar != YearCount::Unstated) {
            said.calendar = word->calendar;
            said.era = word->era;
            year_first = year_first || (numbers.isEmpty() && word->month == 0);
        }
    }
    const bool short_years = said.calendar == YearCount::Japanese || said.calendar == YearCount::Minguo;
    std::optional<WrittenDate> date = date_of_parts(numbers, said.month, year_first, short_years);
    if (!date)
        return std::nullopt;
    date->calendar = said.calendar;
    date->era = said.era;
    if (!settle_year(*date, text, said.month != 0))
        return std::nullopt;
    if (text.time.isValid() && !time_in_doubt) {
        date->time = time_in_period(text.time, said.hours);
        date->offset = text.offset;
    }
    return date;
}

/// What the languages that know the date's words agree on.
std::optional<WrittenDate> agreed_date(const std::vector<WrittenDate>& readings) {
    if (readings.empty())
        return std::nullopt;
    WrittenDate agreed = readings.front();
    const auto day_of = [](const WrittenDate& date) {
        return std::tie(date.year, date.month, date.day, date.calendar);
    };
    for (const WrittenDate& reading : readings) {
        if (day_of(reading) != day_of(agreed))
            return std::nullopt;
        if (reading.time != agreed.time)
            agreed.time = {};
    }
    return agreed;
}

/// The languages that know all the words. A file repeats its few words, so the answers are kept.
std::vector<const DateLanguage*> languages_that_know(QStringList tokens) {
    constexpr qsizetype most_kept = 4096;
    thread_local QHash<QStringList, std::vector<const DateLanguage*>> kept;
    std::ranges::replace_if(
        tokens, [](const QString& token) { return token[0].isDigit(); }, u"0"_qs);
    if (const auto found = kept.constFind(tokens); found != kept.cend())
        return *found;
    if (kept.size() > most_kept)
        kept.clear();
    std::vector<const DateLanguage*>& knowing = kept[tokens];
    for (const DateLanguage& language : all_date_languages()) {
        qsizetype at = 0;
        for (bool known = true; known && at < tokens.size();) {
            if (tokens.at(at)[0].isDigit())
                ++at;
            else
                known = take_date_phrase(tokens, at, language) || take_date_phrase(tokens, at, calendar_date_words());
        }
        if (at == tokens.size())
            knowing.push_back(&language);
    }
    return knowing;
}

std::optional<WrittenDate> date_in_any_language(DateText text) {
    text.tokens = date_tokens(text.rest);
    const auto numbers = std::ranges::count_if(text.tokens, [](const QString& token) { return token[0].isDigit(); });
    if (numbers == 0 || numbers > 3)
        return std::nullopt;
    const DateLanguage& common = common_date_language();
    if (auto date = date_in_language(text, common, UnknownWords::Refused); date || numbers == text.tokens.size())
        return date;

    static const QRegularExpression dotted_day(R"((?<![0-9])[0-9]{1,2}\.\s?\p{L})");
    const bool dotted = text.rest.contains(dotted_day);
    std::vector<WrittenDate> readings;
    std::vector<WrittenDate> punctuated_alike;
    for (const DateLanguage* language : languages_that_know(text.tokens))
        if (const auto date = date_in_language(text, *language, UnknownWords::Refused)) {
            readings.push_back(*date);
            if (language->dot_after_day == dotted)
                punctuated_alike.push_back(*date);
        }
    if (readings.empty() && text.setting.is_stamp && numbers == 3)
        return date_in_language(text, common, UnknownWords::Ignored);
    const std::optional<WrittenDate> agreed = agreed_date(readings);
    return agreed ? agreed : agreed_date(punctuated_alike);
}

/// A time such as 22.44 looks like part of a date, so it is one only if a whole date remains.
std::optional<WrittenDate> date_with_dotted_time(const DateText& text) {
    static const QRegularExpression pattern(
        R"((?<![0-9/-])(?<![0-9]\.)([0-9]{1,2})\.([0-9]{2})(?:\.([0-9]{2}))?(?![./-]?[0-9]))");
    std::optional<WrittenDate> last;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(text.rest)) {
        DateText cut = text;
        cut.time = QTime(match.capturedView(1).toInt(), match.capturedView(2).toInt(), match.capturedView(3).toInt());
        cut.rest.replace(match.capturedStart(), match.capturedLength(), u' ');
        if (const auto date = cut.time.isValid() ? date_in_any_language(cut) : std::nullopt; date && date->day != 0)
            last = date;
    }
    return last;
}

} // namespace

std::optional<WrittenDate> parse_date(QStringView text, DateSetting setting) {
    if (text.size() > longest_date)
        return std::nullopt;
    DateText date{.rest = plain_date_text(text).replace(u"元年"_qs, u"1年"_qs).replace(u"日"_qs, u"日 "_qs),
                  .native_digits = std::ranges::any_of(text, [](QChar unit) { return unit.isDigit() && unit > u'9'; }),
                  .setting = setting};
    if (!take_time_of_day(date))
        return std::nullopt;
    if (date.time.isNull() && date.rest.contains(u'.'))
        if (const std::optional<WrittenDate> dotted = date_with_dotted_time(date))
            return dotted;
    return date_in_any_language(std::move(date));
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

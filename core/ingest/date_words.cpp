#include "core/ingest/date_words.h"

#include <QLocale>

#include <unicode/dtfmtsym.h>
#include <unicode/smpdtfmt.h>

#include <map>
#include <memory>

namespace ductus {
namespace {

constexpr unsigned before_noon = 0x000FFF;
constexpr unsigned after_noon = 0xFFF000;

const std::map<YearCount, QByteArray>& icu_calendar_keywords() {
    static const std::map<YearCount, QByteArray> keywords{
        {YearCount::Gregorian, "@calendar=gregorian"}, {YearCount::Buddhist, "@calendar=buddhist"},
        {YearCount::Persian, "@calendar=persian"},     {YearCount::Islamic, "@calendar=islamic-umalqura"},
        {YearCount::Japanese, "@calendar=japanese"},   {YearCount::Minguo, "@calendar=roc"}};
    return keywords;
}

icu::Locale locale_counting(const char* language, YearCount calendar) {
    return {(language + icu_calendar_keywords().at(calendar)).constData()};
}

QStringView icu_date_text(const icu::UnicodeString& text) {
    return {text.getBuffer(), text.length()};
}

/// The words of a name with a number in it, such as "tháng 3", say nothing: the number is read as a number.
void add_date_word(DateLanguage& language, QStringView name, DateWord meaning) {
    const QStringList tokens = date_tokens(plain_date_text(name));
    if (std::ranges::any_of(tokens, [](const QString& token) { return token[0].isDigit(); })) {
        for (const QString& token : tokens)
            if (!token[0].isDigit())
                language.words[token];
    } else if (!tokens.isEmpty()) {
        DateWord& word = language.words[tokens.join(QString())];
        meaning.hours |= word.hours;
        if (meaning.month == 0)
            meaning.month = word.month;
        word = meaning;
    }
}

void add_month_names(DateLanguage& language, const icu::DateFormatSymbols& symbols, YearCount calendar) {
    using Symbols = icu::DateFormatSymbols;
    for (const auto context : {Symbols::STANDALONE, Symbols::FORMAT})
        for (const auto width : {Symbols::ABBREVIATED, Symbols::WIDE}) {
            int count = 0;
            const icu::UnicodeString* names = symbols.getMonths(count, context, width);
            for (int i = 0; i < count; ++i)
                add_date_word(language, icu_date_text(names[i]), {.month = i + 1, .calendar = calendar});
        }
}

/// What a pattern holds beside its fields: quoted text, and letters outside ASCII.
void add_pattern_literals(DateLanguage& language, const icu::UnicodeString& pattern) {
    QString literals;
    bool quoted = false;
    for (const QChar unit : icu_date_text(pattern)) {
        quoted = quoted != (unit == u'\'');
        literals += quoted || unit.unicode() > 127 ? unit : QChar(u' ');
    }
    for (const QString& token : date_tokens(plain_date_text(literals)))
        language.words[token];
}

DateLanguage date_language_of(const icu::Locale& locale) {
    DateLanguage language;
    std::unique_ptr<icu::DateFormat> any_format;
    icu::UnicodeString pattern;
    for (const auto style : {icu::DateFormat::kShort, icu::DateFormat::kMedium, icu::DateFormat::kLong}) {
        const auto time_style = style == icu::DateFormat::kShort ? style : icu::DateFormat::kMedium;
        any_format.reset(icu::DateFormat::createDateTimeInstance(style, time_style, locale));
        if (const auto* format = dynamic_cast<icu::SimpleDateFormat*>(any_format.get()))
            add_pattern_literals(language, format->toPattern(pattern.remove()));
    }
    auto* format = dynamic_cast<icu::SimpleDateFormat*>(any_format.get());
    if (format == nullptr)
        return language;
    language.dot_after_day = icu_date_text(pattern).contains(u"d.");
    format->setTimeZone(*icu::TimeZone::getGMT());
    const auto add_field = [&](const char16_t* field, double hours, const DateWord& meaning) {
        icu::UnicodeString name;
        format->applyPattern(field);
        add_date_word(language, icu_date_text(format->format(hours * U_MILLIS_PER_HOUR, name)), meaning);
    };
    add_field(u"G", 0, {});
    for (int day = 0; day < 7; ++day)
        for (const char16_t* field : {u"EEE", u"EEEE"})
            add_field(field, 24 * day, {});
    for (const char16_t* field : {u"a", u"aaaa"}) {
        add_field(field, 1, {.hours = before_noon});
        add_field(field, 13, {.hours = after_noon});
    }
    add_field(u"B", 12, {.hours = 1U << 12});
    for (int hour = 0; hour < 24; ++hour)
        add_field(u"B", hour + 0.5, {.hours = 1U << hour});
    add_month_names(language, *format->getDateFormatSymbols(), YearCount::Unstated);
    // Hebrew joins "in" to the name of the month.
    if (icu_date_text(pattern).contains(u"בM"))
        for (int month = 0; month < 12; ++month)
            add_field(u"בMMMM", 24 * (31 * month + 1), {.month = month + 1});
    return language;
}

void add_era_names(DateLanguage& language, const icu::DateFormatSymbols& symbols, YearCount calendar) {
    constexpr int meiji = 232;
    const int first = calendar == YearCount::Japanese                                     ? meiji
                      : calendar == YearCount::Gregorian || calendar == YearCount::Minguo ? 1
                                                                                          : 0;
    using Symbols = icu::DateFormatSymbols;
    for (const auto list : {&Symbols::getEras, &Symbols::getEraNames, &Symbols::getNarrowEras}) {
        int count = 0;
        const icu::UnicodeString* names = (symbols.*list)(count);
        for (int era = first; era < count; ++era)
            // The one letter of the Arabic "AD" also means "pm".
            if (calendar != YearCount::Gregorian || date_tokens(icu_date_text(names[era])).join(QString()).size() > 1)
                add_date_word(language, icu_date_text(names[era]), {.calendar = calendar, .era = era});
    }
}

} // namespace

const DateLanguage& common_date_language() {
    static const DateLanguage common = [] {
        DateLanguage all;
        for (const char* filler : {"st", "nd", "rd", "th", "of", "the", "at", "de", "er", "um", "à", "às", "年", "月",
                                   "日", "년", "월", "일"})
            add_date_word(all, QString::fromUtf8(filler), {});
        for (const char16_t* word : {u"am", u"vorm", u"ص"})
            add_date_word(all, word, {.hours = before_noon});
        for (const char16_t* word : {u"pm", u"nachm", u"م"})
            add_date_word(all, word, {.hours = after_noon});
        for (const char* language : {"ru", "sv", "pt", "nl", "it", "es", "fr", "de", "en"}) {
            const QLocale locale(QString::fromLatin1(language));
            for (const auto format : {QLocale::LongFormat, QLocale::ShortFormat}) {
                for (int day = 1; day <= 7; ++day)
                    add_date_word(all, locale.dayName(day, format), {});
                for (int month = 1; month <= 12; ++month)
                    add_date_word(all, locale.monthName(month, format), {.month = month});
            }
        }
        return all;
    }();
    return common;
}

const std::vector<DateLanguage>& all_date_languages() {
    static const std::vector<DateLanguage> languages = [] {
        std::vector<DateLanguage> all;
        int count = 0;
        const icu::Locale* locales = icu::Locale::getAvailableLocales(count);
        for (int i = 0; i < count; ++i) {
            DateLanguage language = date_language_of(locale_counting(locales[i].getName(), YearCount::Gregorian));
            if (std::ranges::find(all, language) == all.end())
                all.push_back(std::move(language));
        }
        return all;
    }();
    return languages;
}

const DateLanguage& calendar_date_words() {
    static const DateLanguage words = [] {
        DateLanguage all;
        for (const auto& [calendar, keyword] : icu_calendar_keywords())
            for (const char* language : {"ar", "fa", "fa_AF", "ps", "th", "zh", "zh_Hant", "ja", "en"}) {
                UErrorCode status = U_ZERO_ERROR;
                const icu::SimpleDateFormat format(u"G", locale_counting(language, calendar), status);
                if (U_FAILURE(status))
                    continue;
                add_era_names(all, *format.getDateFormatSymbols(), calendar);
                if (calendar == YearCount::Persian || calendar == YearCount::Islamic)
                    add_month_names(all, *format.getDateFormatSymbols(), calendar);
            }
        return all;
    }();
    return words;
}

QString plain_date_text(QStringView text) {
    QString plain;
    plain.reserve(text.size());
    for (const char32_t point : text.toUcs4()) {
        if (QChar::isDigit(point))
            plain += QChar(u'0' + QChar::digitValue(point));
        else if (QChar::category(point) != QChar::Other_Format)
            plain += QStringView(QChar::fromUcs4(QChar::toLower(point)));
    }
    return plain;
}

QStringList date_tokens(QStringView text) {
    const auto in_word = [](QChar unit) { return unit.isLetter() || unit.isMark() || unit.isSurrogate(); };
    QStringList tokens;
    for (qsizetype start = 0, end = 1; start < text.size(); start = end++) {
        const bool digits = text[start].isDigit();
        if (!digits && !in_word(text[start]))
            continue;
        while (end < text.size() && (digits ? text[end].isDigit() : in_word(text[end])))
            ++end;
        tokens += text.sliced(start, end - start).toString();
    }
    return tokens;
}

QDate gregorian_day(YearCount calendar, int era, int year, int month, int day) {
    if (calendar == YearCount::Unstated || calendar == YearCount::Gregorian)
        return {year, month, day};
    UErrorCode status = U_ZERO_ERROR;
    const std::unique_ptr<icu::Calendar> days(
        icu::Calendar::createInstance(*icu::TimeZone::getGMT(), locale_counting("en", calendar), status));
    if (U_FAILURE(status))
        return {};
    days->setLenient(false);
    days->clear();
    days->set(UCAL_ERA, calendar == YearCount::Minguo ? 1 : era);
    days->set(year, month - 1, day);
    const int julian_day = days->get(UCAL_JULIAN_DAY, status);
    return U_FAILURE(status) ? QDate() : QDate::fromJulianDay(julian_day);
}

} // namespace ductus

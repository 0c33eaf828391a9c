#pragma once

#include <QDate>
#include <QHash>
#include <QStringList>

#include <vector>

// What the words in a date mean, from ICU's locales and calendars. Any thread may call these.

namespace ductus {

enum class YearCount { Unstated, Gregorian, Buddhist, Persian, Islamic, Japanese, Minguo };

/// A word that says nothing, such as a weekday or "at", has all fields empty.
struct DateWord {
    int month = 0;
    /// Bit h is set if it names a part of the day that includes hour h.
    unsigned hours = 0;
    YearCount calendar = YearCount::Unstated;
    /// ICU's number for a Japanese era.
    int era = 0;

    bool operator==(const DateWord&) const = default;
};

struct DateLanguage {
    /// By their letters in lower case, with nothing between the words of a phrase.
    QHash<QString, DateWord> words;
    /// As in "5. listopada", which is October in Croatian, while "5 listopada" is November in Polish.
    bool dot_after_day = false;

    bool operator==(const DateLanguage&) const = default;
};

/// The larger European languages as one, as they do not contradict each other. It is quick to load.
const DateLanguage& common_date_language();
/// Every locale of ICU. The first call is slow.
const std::vector<DateLanguage>& all_date_languages();
/// The eras and months of the other calendars.
const DateLanguage& calendar_date_words();

/// The runs of letters and of digits in `text`.
QStringList date_tokens(QStringView text);
/// In lower case, with ASCII digits and without direction marks.
QString plain_date_text(QStringView text);

/// Invalid if the calendar has no such day.
QDate gregorian_day(YearCount calendar, int era, int year, int month, int day);

} // namespace ductus

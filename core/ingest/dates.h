#pragma once

#include "core/ingest/date_words.h"
#include "core/ingest/ingest.h"

#include <QTime>

namespace ductus {

/// A date as it was written. A part that was not written is 0.
struct WrittenDate {
    int year = 0;
    int month = 0;
    int day = 0;
    /// Both were numbers before the year, as in 01/02/2024: `day` holds the first and `month` the second.
    bool order_open = false;
    /// Null if none was written.
    QTime time;
    /// Seconds east of UTC.
    std::optional<int> offset;
    /// The calendar that year, month and day are in, with ICU's number for a Japanese era.
    YearCount calendar = YearCount::Gregorian;
    int era = 0;
};

/// What is known about a date from where it stands.
struct DateSetting {
    /// A chat program wrote it. So it is recent, and a word that is not known leaves only the time of day in doubt.
    bool is_stamp = false;
    /// Even a year of two digits comes first.
    bool year_first = false;
};

/// Reads ISO 8601, mail dates, the dates of ICU's locales and calendars, Unix times and spreadsheet day numbers, with
/// or without a time of day. Nothing if `text` is no date in either order, if languages disagree on it, or if its year
/// cannot be right, as one after next year.
std::optional<WrittenDate> parse_date(QStringView text, DateSetting setting = {});

/// ISO 8601, Gregorian, as precise as `date`, and in UTC if it has an offset. Empty if there is no such day in that
/// order, or if the order matters and is `Detect`.
QString iso_date(const WrittenDate& date, DateOrder order);

/// A Unix time in seconds as ISO 8601, in UTC.
QString iso_moment(qint64 seconds);

/// Tells from all the dates of one file whether it writes the day or the month first.
class DateOrderDetector {
public:
    explicit DateOrderDetector(DateOrder stated) : order_(stated) {}

    /// Throws an Error that quotes `written` if the date contradicts the stated order or an earlier date.
    void observe(const WrittenDate& date, QStringView written);
    /// Whether the order is known, or has not mattered so far.
    bool settled() const { return order_ != DateOrder::Detect || doubtful_.isEmpty(); }
    /// Throws an Error that quotes a date and names the option, unless `settled`.
    DateOrder order() const;

private:
    DateOrder order_;
    QString doubtful_;
};

} // namespace ductus

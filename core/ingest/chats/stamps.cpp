#include "core/ingest/chats/stamps.h"

#include "core/ingest/dates.h"

namespace ductus {
namespace {

struct StampReading {
    std::vector<std::optional<WrittenDate>> dates;
    qsizetype unread = 0;
    qsizetype changes_of_year = 0;
};

StampReading read_stamps(const QStringList& stamps, bool year_first, const Progress& progress) {
    StampReading reading;
    int year = 0;
    for (qsizetype i = 0; i < stamps.size(); ++i) {
        progress.check();
        const bool repeated = i > 0 && stamps[i] == stamps[i - 1];
        const std::optional<WrittenDate> date =
            repeated ? reading.dates.back() : parse_date(stamps[i], {.is_stamp = true, .year_first = year_first});
        reading.dates.push_back(date);
        reading.unread += !date && !stamps[i].isEmpty();
        reading.changes_of_year += date && std::exchange(year, date->year) != date->year;
    }
    return reading;
}

/// 22/12/30 may begin with its year. It does if only that gives possible dates, or if the year then changes less often.
StampReading likeliest_stamp_reading(const QStringList& stamps, Source& source) {
    StampReading usual = read_stamps(stamps, false, source.progress());
    if (source.options().date_order != DateOrder::Detect || (usual.unread == 0 && usual.changes_of_year < 2))
        return usual;
    StampReading reversed = read_stamps(stamps, true, source.progress());
    const bool better = reversed.unread == 0 && (usual.unread > 0 || reversed.changes_of_year < usual.changes_of_year);
    if (!better)
        return usual;
    source.skip(Tr::tr("the date \"%1\"").arg(stamps.first()),
                Tr::tr("It was taken to begin with its year, like all in this chat. If that is wrong, choose the date "
                       "order (--dates)."));
    return reversed;
}

} // namespace

QStringList stamp_dates(Source& source, const QStringList& stamps) {
    const StampReading reading = likeliest_stamp_reading(stamps, source);
    DateOrderDetector detector(source.options().date_order);
    for (qsizetype i = 0; i < stamps.size(); ++i)
        if (const std::optional<WrittenDate>& date = reading.dates[i])
            detector.observe(*date, stamps[i]);
    const DateOrder order = detector.order();
    QStringList dates;
    QStringList unread;
    for (qsizetype i = 0; i < stamps.size(); ++i) {
        const std::optional<WrittenDate>& date = reading.dates[i];
        dates += date ? iso_date(*date, order) : QString();
        if (dates.last().isEmpty() && !stamps[i].isEmpty())
            unread += stamps[i];
    }
    if (!unread.isEmpty()) {
        const QString first = Tr::tr("the date \"%1\"").arg(unread.first());
        source.skip(unread.size() == 1 ? first
                                       : Tr::tr("%1 and %2 more").arg(first, QString::number(unread.size() - 1)),
                    Tr::tr("It is no date, or its year cannot be right, so its message has none."));
    }
    return dates;
}

} // namespace ductus

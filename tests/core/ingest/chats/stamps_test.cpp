#include "core/base/random.h"
#include "core/ingest/dates.h"
#include "core/text/normalise.h"
#include "tests/core/ingest/collect.h"

#include <unicode/smpdtfmt.h>

using namespace ductus;
using namespace ductus::testing;

namespace {

struct IcuStamps {
    IcuStamps(const icu::Locale& locale, icu::DateFormat::EStyle day, icu::DateFormat::EStyle time)
        : format(icu::DateFormat::createDateTimeInstance(day, time, locale)) {
        format->setTimeZone(*icu::TimeZone::getGMT());
    }
    QString operator()(const QDateTime& moment) const {
        icu::UnicodeString text;
        format->format(double(moment.toMSecsSinceEpoch()), text);
        return QStringView(text.getBuffer(), text.length()).toString();
    }
    std::unique_ptr<icu::DateFormat> format;
};

std::vector<icu::Locale> locales_and_calendars() {
    int count = 0;
    const icu::Locale* available = icu::Locale::getAvailableLocales(count);
    std::vector<icu::Locale> locales(available, available + count);
    for (const char* name : {"en_US@calendar=buddhist", "en_GB@calendar=buddhist", "ja@calendar=japanese",
                             "en_US@calendar=japanese", "en_US@calendar=persian", "fa@calendar=gregorian",
                             "ar@calendar=islamic-umalqura", "zh_Hant@calendar=roc", "th@numbers=thai"})
        locales.emplace_back(name);
    return locales;
}

/// After the twelfth of a month, so that the order of day and month is settled.
QDateTime seeded_moment(Random& random) {
    return {QDate(2015 + int(random.below(9)), 1 + int(random.below(12)), 13 + int(random.below(12))),
            QTime(int(random.below(24)), int(random.below(60))), Qt::UTC};
}

QString local_iso(const QDateTime& moment) {
    return moment.toString(Qt::ISODate).chopped(1);
}

QString analysed_messages(const QString& chat) {
    QStringList texts;
    for (const Document& message : collect_file("_chat.txt", chat.toUtf8()).documents)
        texts += analysed_text(message).trimmed();
    texts.removeAll("");
    return texts.join('|');
}

} // namespace

class StampsTest : public QObject {
    Q_OBJECT

private slots:
    void a_contacts_name_may_hold_a_colon() {
        const Collected found =
            collect_file("a.txt", "13/01/2024, 09:00 - Mum :): hello\n13/01/2024, 09:01 - Bo: hi\n");
        QCOMPARE(found.each(&Document::sender), (QStringList{"Mum :)", "Bo"}));
    }

    void an_inch_mark_in_a_name_opens_no_quotation() {
        const Collected found = collect_file("a.txt", "13/01/2024, 09:00 - Bo 12\" Pizza: hello\n"
                                                      "13/01/2024, 09:01 - Cy changed the subject to \"Plans: June\"\n"
                                                      "13/01/2024, 09:02 - Cy: hi\n");
        QCOMPARE(found.each(&Document::sender), (QStringList{"Bo 12\" Pizza", "Cy"}));
    }

    void chats_stamped_by_icu_in_any_locale_give_the_right_senders_and_moments() {
        Random random(1);
        QStringList wrong;
        QStringList unread;
        const std::vector<icu::Locale> locales = locales_and_calendars();
        for (const icu::Locale& locale : locales)
            for (const bool ios : {false, true}) {
                const IcuStamps stamps(locale, icu::DateFormat::kShort,
                                       ios ? icu::DateFormat::kMedium : icu::DateFormat::kShort);
                const QDateTime start = seeded_moment(random);
                QString chat;
                QStringList truth;
                for (const int hours : {0, 31, 62}) {
                    const QDateTime moment = start.addSecs(3600 * hours);
                    chat += QString(ios ? "[%1] %2: hi\n" : "%1 - %2: hi\n")
                                .arg(stamps(moment), hours == 31 ? "Bo" : "Ann");
                    truth += local_iso(moment);
                }
                const Collected found = collect_file("a.txt", chat.toUtf8());
                const QStringList dates = found.each(&Document::date);
                const QString label = locale.getName() + (' ' + stamps(start)) + " = " + dates.value(0);
                bool right = found.each(&Document::sender) == QStringList{"Ann", "Bo", "Ann"};
                for (int i = 0; right && i < 3; ++i)
                    right = truth[i].startsWith(dates[i]) && (!dates[i].isEmpty() || !found.skipped.empty());
                if (!right && !found.documents.empty())
                    wrong += label;
                else if (dates != truth)
                    unread += label;
            }
        QVERIFY2(wrong.isEmpty(), qPrintable(wrong.join('\n')));
        QVERIFY2(20 * unread.size() < 2 * qsizetype(locales.size()), qPrintable(unread.join('\n')));
    }

    void dates_spelt_out_by_icu_in_any_locale_are_read_or_reported() {
        Random random(2);
        QStringList wrong;
        QStringList unread;
        qsizetype tried = 0;
        for (const icu::Locale& locale : locales_and_calendars())
            for (const auto style : {icu::DateFormat::kMedium, icu::DateFormat::kLong}) {
                const IcuStamps stamps(locale, style, icu::DateFormat::kShort);
                for (int i = 0; i < 4; ++i, ++tried) {
                    const QDateTime moment = seeded_moment(random);
                    const std::optional<WrittenDate> date = parse_date(stamps(moment));
                    DateOrderDetector order(DateOrder::Detect);
                    if (date)
                        order.observe(*date, {});
                    const QString read = date && order.settled() ? iso_date(*date, order.order()) : QString();
                    // A few small languages, which have codes of three letters, shorten a month to another's name:
                    // "Mar" is not March in Teso.
                    const bool excused = qstrlen(locale.getLanguage()) > 2 && style == icu::DateFormat::kMedium;
                    if (read != local_iso(moment))
                        (excused || local_iso(moment).startsWith(read) ? unread : wrong) +=
                            locale.getName() + (' ' + stamps(moment)) + " = " + read;
                }
            }
        QVERIFY2(wrong.isEmpty(), qPrintable(wrong.join('\n')));
        QVERIFY2(15 * unread.size() < tried, qPrintable(unread.join('\n')));
    }

    void other_calendars_are_converted_and_impossible_years_are_not_read() {
        // Nowruz 1403 was 20 March 2024, and Reiwa began on 1 May 2019.
        const std::map<QString, QString> dates{{"1403/01/01", "2024-03-20"},
                                               {"۱ فروردین ۱۴۰۳", "2024-03-20"},
                                               {"令和元年5月1日", "2019-05-01"},
                                               {"H31/4/30", "2019-04-30"},
                                               {"29/2/2567", "2024-02-29"},
                                               {"民國113年2月29日", "2024-02-29"},
                                               {"5 listopada 2020", "2020-11-05"},
                                               {"5. listopada 2020.", "2020-10-05"},
                                               {"13 October 1399", "1399-10-13"},
                                               {"1399-10-13", ""},
                                               {"3024-01-13", ""},
                                               {"13/01/202", ""},
                                               {"0001-01-01T00:00:00", ""}};
        for (const auto& [written, iso] : dates)
            QCOMPARE(written + " is " + iso_date(parse_date(written).value_or(WrittenDate()), DateOrder::DayFirst),
                     written + " is " + iso);
    }

    void a_stamp_with_an_impossible_year_is_reported_and_its_message_kept() {
        const Collected found = collect_file("a.txt", "[13/01/1970, 09:00:00] Ann: a\n[09/13/5784, 09:00:00] Bo: b\n");
        QCOMPARE(found.each(&Document::date), (QStringList{"", ""}));
        VERIFY_SAYS(found.causes(), "year cannot be right");
    }

    void the_time_may_come_first() {
        for (const char* stamp : {"[22:44:00, 12/31/22] ", "[10:44 PM, 31.12.2022] ", "22:44, 31/12/2022 - ",
                                  "22.44 31/12/22 - ", "[下午10:44, 2022/12/31] "})
            QCOMPARE(collect_file("a.txt", stamp + QByteArray("Ann: hi")).each(&Document::date),
                     QStringList{"2022-12-31T22:44:00"});
    }

    void notices_in_other_languages_are_nobodys_words() {
        for (const QString notice :
             {"<Medya dahil edilmedi>", "\u200F<המדיה לא נכללה>", "<メディアなし>", "Bu mesaj silindi",
              "این پیام حذف شد", "umowa.pdf (załączony plik)", "Standort: https://maps.google.com/?q=1.5,2.5",
              "UMFRAGE:\nWann?\nOPTION: Heute (1 Stimme)\nOPTION: Nie (0 Stimmen)"})
            QCOMPARE(analysed_messages("13/01/2024, 09:00 - Ann: " + notice + "\n13/01/2024, 09:01 - Ann: ok"), "ok");
        QCOMPARE(analysed_messages("13/01/2024, 09:00 - Ann: ja <Dit bericht is bewerkt>"), "ja");
        QCOMPARE(analysed_messages("\u200E[13/01/2024, 09:00:00] Ann: schau \u200EBild weggelassen"), "schau");
        QCOMPARE(analysed_messages("[13/01/2024, 09:00:00] Ann: \u200Fتصویر حذف شد\n[13/01/2024, 09:00:01] Ann: سلام"),
                 "سلام");
    }

    void a_keyboard_that_marks_every_message_loses_none() {
        QString chat;
        for (const QString word : {"שלום", "מה נשמע", "טוב"})
            chat += "[13/01/2024, 09:00:00] Ann: \u200F" + word + '\n';
        QCOMPARE(analysed_messages(chat).count('|'), 2);
    }
};

DUCTUS_TEST(StampsTest)
#include "stamps_test.moc"

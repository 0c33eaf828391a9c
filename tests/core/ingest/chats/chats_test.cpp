#include "core/text/normalise.h"
#include "tests/core/ingest/collect.h"

using namespace ductus;
using namespace ductus::testing;

namespace {

/// The samples are model-written.
QByteArray chat_sample(const QString& name) {
    QFile file(source_path("tests/core/ingest/chats/samples/" + name));
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// A line "date|sender|analysed text" for each message, and then what was skipped.
QString chat_transcript(const Collected& found) {
    QString lines;
    for (const Document& message : found.documents)
        lines += message.date + '|' + message.sender + '|' + analysed_text(message) + '\n';
    return lines + found.causes();
}

} // namespace

class ChatsTest : public QObject {
    Q_OBJECT

private slots:
    void whatsapp_stamps_of_every_style_give_the_same_moment_data() {
        QTest::addColumn<QString>("stamp");
        for (const char* stamp :
             {"31/12/2022, 22:44 - ", "12/31/22, 10:44\u202FPM - ", "31.12.22, 22:44 - ",
              "31/12/22 10:44 p.\u00A0m. - ", "2022-12-31, 10:44 p.m. - ", "31-12-2022 22:44 - ", "31/12/22 22.44 - ",
              "2022/12/31 下午10:44 - ", "[31/12/2022, 22:44:00] ", "[12/31/22, 10:44:00\u202FPM] ",
              "[31.12.22 22:44:00] ", "31/12/2022 à 22:44 - ", "٣١\u200F/١٢\u200F/٢٠٢٢، ١٠:٤٤ م - "})
            QTest::newRow(stamp) << QString::fromUtf8(stamp);
    }
    void whatsapp_stamps_of_every_style_give_the_same_moment() {
        QFETCH(QString, stamp);
        const QString chat = stamp + "Ann: see: this\r\nand this\r\n";
        QCOMPARE(chat_transcript(collect_file("a.txt", chat.toUtf8())), "2022-12-31T22:44:00|Ann|see: this and this\n");
    }

    void whatsapp_on_android_drops_what_nobody_typed() {
        const Collected found = collect_file("WhatsApp Chat with Bob.txt", chat_sample("android.txt"));
        QCOMPARE(chat_transcript(found), "2024-01-13T09:02:00|Bob|my new bike\n2024-01-13T09:04:00|Ann|<3 it\n"
                                         "2024-02-01T00:05:00|+44 7700 900000|she said\n");
        const QString day = "WhatsApp Chat with Bob 2024-01-13";
        QCOMPARE(found.each(&Document::group), (QStringList{day, day, "WhatsApp Chat with Bob 2024-02-01"}));
        QCOMPARE(found.documents[0].genre, "chat");
        QCOMPARE(found.documents[0].author, "");
        QCOMPARE(found.documents[0].role, Role::Unassigned);
    }

    void a_whatsapp_chat_full_of_emoji_is_read() {
        for (const QString opening : {"", "x"}) {
            const QString words = opening + QString("😀").repeated(3000);
            const Collected found = collect_file("_chat.txt", ("[13/01/2024, 09:00:00] Ann: " + words).toUtf8());
            QCOMPARE(found.each(&Document::text), QStringList{words});
        }
    }

    void whatsapp_on_ios_drops_what_nobody_typed() {
        const QByteArray chat = "[13/01/2024, 09:00:00] Club: \u200EAnn added you\r\n"
                                "\u200E[13/01/2024, 09:01:00] Ann: \u200Eimage omitted\r\n"
                                "\u200E[13/01/2024, 09:02:00] Ann: plan.pdf • \u200E3 pages \u200Edocument omitted\r\n"
                                "\u200E[13/01/2024, 09:03:00] ~\u202FBob: look \u200E<attached: 01-PHOTO.jpg>\r\n";
        QCOMPARE(chat_transcript(collect_file("_chat.txt", chat)), "2024-01-13T09:03:00|Bob|look\n");
    }

    void an_open_order_of_day_and_month_is_named_and_can_be_chosen() {
        const QByteArray chat = "01/02/2024, 09:00 - Ann: hello\n";
        const Collected refused = collect_file("a.txt", chat);
        QVERIFY(refused.documents.empty());
        QVERIFY(refused.causes().contains("01/02/2024"));
        const Collected chosen = collect_file("a.txt", chat, {.genre = "threat", .date_order = DateOrder::MonthFirst});
        QCOMPARE(chat_transcript(chosen), "2024-01-02T09:00:00|Ann|hello\n");
        QCOMPARE(chosen.documents[0].genre, "threat");
    }

    void a_diary_and_a_letter_that_quotes_a_chat_stay_plain_text() {
        for (const char* text :
             {"13/01/2024, 09:00 - Went to the shop.\n", "You wrote:\n13/01/2024, 09:00 - Ann: hello\nWhy?"})
            QCOMPARE(collect_file("a.txt", text).each(&Document::sender), QStringList{""});
    }

    void telegram_keeps_namesakes_apart_and_excludes_what_was_passed_on() {
        const QByteArray chat = chat_sample("telegram.json");
        const QString expected =
            "2023-11-14T22:13:20Z|Al (user1)|so no\n2023-11-15T08:00:00|Al (user2)|yes\n2023-11-15T08:01:00|user3|\n";
        QCOMPARE(chat_transcript(collect_file("result.json", chat)), expected);
        QCOMPARE(chat_transcript(
                     collect_file("result.json", "{\"about\": \"Telegram\", \"chats\": {\"list\": [" + chat + "]}}")),
                 expected);
        QVERIFY(collect_file("result.json", chat.chopped(9)).causes().contains("not valid JSON"));
    }

    void a_telegram_date_that_cannot_be_read_is_reported() {
        const auto dated = [](const QByteArray& date, DateOrder order = DateOrder::Detect) {
            const QByteArray chat = R"({"type": "personal_chat", "messages": [{"text": "hi", "date": "?"}]})";
            return collect_file("result.json", QByteArray(chat).replace('?', date), {.date_order = order});
        };
        VERIFY_SAYS(dated("soon").causes(), "soon");
        VERIFY_SAYS(dated("01/02/2024").causes(), "--dates");
        QCOMPARE(dated("01/02/2024", DateOrder::DayFirst).each(&Document::date), QStringList{"2024-02-01"});
    }

    void an_x_archive_gives_posts_and_excludes_retweets() {
        const Collected found = collect_file("tweets.js", chat_sample("tweets.js"));
        QCOMPARE(chat_transcript(found), "2018-10-10T20:19:24Z|X account with post 20|\n2018-10-10T20:19:24Z|X account "
                                         "with post 20|salt & <pepper>\n");
        QCOMPARE(found.documents[0].genre, "post");
    }

    void an_x_archive_gives_direct_messages_but_not_liked_posts() {
        const QByteArray messages = chat_sample("direct-messages.js");
        QCOMPARE(chat_transcript(collect_file("direct-messages.js", messages)), "2020-01-02T03:04:05Z|X user 1|hi\n");
        QVERIFY(collect_file("like.js", chat_sample("like.js")).documents.empty());
    }

    void an_sms_backup_tells_sent_from_received_and_mends_emoji() {
        const QByteArray backup = chat_sample("sms.xml").replace("AAAA", QByteArray(1'500'000, 'A'));
        QCOMPARE(chat_transcript(collect_file("sms.xml", backup)),
                 "2023-11-14T22:13:20Z|Bob (+1555)|ok 😀 &#0; bye\n2023-11-14T22:13:21Z|Owner of "
                 "sms.xml|\n2023-11-14T22:13:22Z|+1666|see\n");
        const Collected cut = collect_file("sms.xml", backup.left(2000));
        QCOMPARE(cut.documents.size(), 2U);
        QVERIFY(cut.causes().contains("not valid XML"));
    }

    void an_sms_backup_with_entities_is_refused() {
        const Collected found =
            collect_file("sms.xml", "<!DOCTYPE smses [<!ENTITY a \"aa\">]><smses><sms body=\"&a;\"/></smses>");
        QVERIFY(found.documents.empty());
        QVERIFY(found.causes().contains("document type"));
    }
};

DUCTUS_TEST(ChatsTest)
#include "chats_test.moc"

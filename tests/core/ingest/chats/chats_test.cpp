#include "core/text/normalise.h"
#include "tests/core/ingest/collect.h"

using namespace ductus;
using namespace ductus::testing;

namespace {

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
        const Collected found = collect_file("WhatsApp Chat with Bob.txt",
                                             R"(13/01/2024, 09:00 - Messages and calls are end-to-end encrypted.
13/01/2024, 09:00 - Ann changed the subject to "Plans: June"
13/01/2024, 09:01 - Ann: <Media omitted>
13/01/2024, 09:01 - Ann: <Medien ausgeschlossen>
13/01/2024, 09:02 - Bob: IMG-20240113-WA0001.jpg (file attached)
my new bike
13/01/2024, 09:03 - Ann: This message was deleted
13/01/2024, 09:04 - Ann: <3 it <This message was edited>
01/02/2024, 00:05 - +44 7700 900000: she said
[12/01, 10:15] Cy: never
)");
        QCOMPARE(chat_transcript(found), "2024-01-13T09:02:00|Bob|my new bike\n2024-01-13T09:04:00|Ann|<3 it\n"
                                         "2024-02-01T00:05:00|+44 7700 900000|she said\n");
        const QString day = "WhatsApp Chat with Bob 2024-01-13";
        QCOMPARE(found.each(&Document::group), (QStringList{day, day, "WhatsApp Chat with Bob 2024-02-01"}));
        QCOMPARE(found.documents[0].genre, "chat");
        QCOMPARE(found.documents[0].author, "");
        QCOMPARE(found.documents[0].role, Role::Unassigned);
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
        const QByteArray chat = R"({"name": "Club", "type": "private_group", "id": 7, "messages": [
            {"id": 1, "type": "service", "date": "2023-11-14T23:00:00", "actor": "Al", "text": "joined"},
            {"id": 2, "type": "message", "date": "2023-11-14T23:13:20", "date_unixtime": "1700000000", "from": "Al",
             "from_id": "user1", "text": [{"type": "blockquote", "text": "yours"}, " so ", {"type": "bold", "text": "no"}]},
            {"id": 3, "type": "message", "date": "2023-11-15T08:00:00", "from": "Al", "from_id": "user2", "text": "yes"},
            {"id": 4, "type": "message", "date": "2023-11-15T08:01:00", "from": null, "from_id": "user3",
             "forwarded_from": null, "text": "news"},
            {"id": 5, "type": "message", "date": "2023-11-15T08:02:00", "from": "Al", "photo": "a.jpg", "text": ""}]})";
        const QString expected =
            "2023-11-14T22:13:20Z|Al (user1)|so no\n2023-11-15T08:00:00|Al (user2)|yes\n2023-11-15T08:01:00|user3|\n";
        QCOMPARE(chat_transcript(collect_file("result.json", chat)), expected);
        QCOMPARE(
            chat_transcript(collect_file("result.json", R"({"about": "Telegram", "chats": {"list": [)" + chat + "]}}")),
            expected);
        QVERIFY(collect_file("result.json", chat.chopped(9)).causes().contains("not valid JSON"));
    }

    void an_x_archive_gives_posts_without_retweets() {
        const Collected found = collect_file("tweets.js", R"(window.YTD.tweets.part0 = [
            {"tweet": {"id_str": "30", "full_text": "RT @bob: not mine", "created_at": "Wed Oct 10 20:19:24 +0000 2018"}},
            {"tweet": {"id_str": "20", "full_text": "@bob @cy salt &amp; &lt;pepper&gt; https://t.co/a1",
                       "in_reply_to_screen_name": "bob", "created_at": "Wed Oct 10 20:19:24 +0000 2018"}}])");
        QCOMPARE(chat_transcript(found), "2018-10-10T20:19:24Z|X account with post 20|salt & <pepper>\n");
        QCOMPARE(found.documents[0].genre, "post");
    }

    void an_x_archive_gives_direct_messages_but_not_liked_posts() {
        const QByteArray messages =
            R"(window.YTD.direct_messages.part0 = [{"dmConversation": {"conversationId": "1-2", "messages": [
            {"messageCreate": {"senderId": "1", "recipientId": "2", "text": "hi", "createdAt": "2020-01-02T03:04:05.000Z"}},
            {"joinConversation": {}}]}}])";
        QCOMPARE(chat_transcript(collect_file("direct-messages.js", messages)), "2020-01-02T03:04:05Z|X user 1|hi\n");
        QVERIFY(
            collect_file("like.js", R"(window.YTD.like.part0 = [{"like": {"fullText": "theirs"}}])").documents.empty());
    }

    void an_sms_backup_tells_sent_from_received_and_mends_emoji() {
        const QByteArray backup = R"xml(<?xml version='1.0' encoding='UTF-8' standalone='yes' ?><smses count="4">
            <sms address="+1555" contact_name="Bob" date="1700000000000" type="1" body="ok &#55357;&#56832;&#10;&amp;#0; &#0;bye"/>
            <sms address="+1555" contact_name="(Unknown)" date="1700000001000" type="2" body="Liked “ok”"/>
            <mms address="+1555~+1666" date="1700000002000" msg_box="1"><parts><part ct="application/smil" text="x"/>
            <part ct="image/png" text="null" data=")xml" +
                                  QByteArray(1'500'000, 'A') + R"("/><part ct="text/plain" text="see"/></parts>
            <addrs><addr address="+1666" type="137"/><addr address="+1555" type="151"/></addrs></mms></smses>
)";
        QCOMPARE(chat_transcript(collect_file("sms.xml", backup)),
                 "2023-11-14T22:13:20Z|Bob (+1555)|ok 😀 &#0; bye\n2023-11-14T22:13:21Z|Owner of "
                 "sms.xml|\n2023-11-14T22:13:22Z|+1666|see\n");
        const Collected cut = collect_file("sms.xml", backup.left(2000));
        QCOMPARE(cut.documents.size(), 2U);
        QVERIFY(cut.causes().contains("not valid XML"));
    }

    void an_sms_backup_with_entities_is_refused() {
        const Collected found =
            collect_file("sms.xml", R"(<!DOCTYPE smses [<!ENTITY a "aa">]><smses><sms body="&a;"/></smses>)");
        QVERIFY(found.documents.empty());
        QVERIFY(found.causes().contains("document type"));
    }
};

DUCTUS_TEST(ChatsTest)
#include "chats_test.moc"

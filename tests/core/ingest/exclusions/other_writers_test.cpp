#include "core/base/random.h"
#include "core/ingest/documents/html_text.h"
#include "core/ingest/exclusions/exclusions.h"
#include "core/text/normalise.h"
#include "tests/support/test.h"

// All samples are model-written, after the layouts of the programs that they name.

using namespace ductus;

namespace {

QString own_words_of_mail(const QString& text) {
    return normalise(text, with_exclusions(mail_body_exclusions(text), default_exclusions(text)));
}

/// A word of a language that nobody has a list for.
QString invented_word(Random& random, char16_t alphabet) {
    QString word;
    for (std::size_t length = 6 + random.below(4); length > 0; --length)
        word += QChar(alphabet + int(random.below(20)));
    return word;
}

const QStringList earlier_messages{
    "Nuo: Ida Voss <ida@x.example>\nIšsiųsta: 2023 m. birželio 7 d. 14:31\nKam: Uwe\nTema: raktai\n\nHers.",
    "*Frá:* Ida Voss [mailto:ida@x.example]\n*Sent:* 7. júní 2023 14:31\n*Viðtakandi:* Uwe\n*Efni:* x\n\nHers.",
    "No: Ida <ida@x.example>\n\nNosūtīts: 07.06.2023 14:31\n\nKam: Uwe <uwe@x.example>\n\nTēma: x\n\nHers.",
    "________________\nNuo: Ida Voss\nIšsiųsta: 2023 m. birželio 7 d. 14:31\nKam: Uwe Lind\nTema: x\n\nHers.",
    "Od: Ida Voss\nOdesláno: středa\nKomu: Uwe\nPředmět: x\n\nHers.",
    "\u200Fفرستنده\u200F: Ida <\u202Aida@x.example\u202C>\nزمان: ۱۷ خرداد ۱۴۰۲ ۱۴:۳۱\nگیرنده: اووه\n\nHers.",
    "寄件人：Ida ＜ida@x.example＞\n時間：2023年6月7日 14:31\n標題：鑰匙\n\nHers.",
    ("-------- Pārsūtīts --------\nTēma: \tx\nDatums: \tWed, 7 Jun 2023 14:31:02 +0200\nNo: \tIda <ida@x.example>\n"
     "Kam: \tuwe@x.example\n\nHers."),
    "Persiųsto laiško pradžia:\n\nNuo: Ida <ida@x.example>\nTema: x\nLaikas: 2023-06-07 14:31:02\nKam: Uwe\n\nHers.",
    "Továbbított levél kezdete:\n\n> Feladó: Ida <ida@x.example>\n> Tárgy: x\n>\n> Hers.",
    ("  ----- Pārsūtīts ziņojums ----- No: Ida <ida@x.example>Kam: Uwe <uwe@x.example>Nosūtīts: 7. jūnijs 2023 "
     "14:31:02Tēma: x\n Hers."),
    "Nuo: Ida <ida@x.example> Išsiųsta: 2023-06-07 14:31 Kam: Uwe Tema: x\n\nHers.",
    "============ Forwarded message ============\nHers.",
    "‐‐‐‐‐‐‐ Original Message ‐‐‐‐‐‐‐\nHers.",
    "---- Ar Mer, 07 Meh 2023 14:31:02 +0200 Ida <ida@x.example>\nysgrifennodd ----\n\nHers.",
    ">>> Ida Voss <ida@x.example> 6/7/2023 2:31 PM >>>\nHers.",
    "Ida Voss/Firm\n07.06.2023 14:31\n\nAn\nUwe Lind\nKopie\n\nThema\nx\n\nHers.",
    "Ida Voss <ida@x.example> ritaði 07/06/2023 14.31:\n\n    Hers.",
    "\uFEFF2023. 06. 07. 14:31 időpontban Ida (ida@x.example) ezt üzente:\n\n    Hers.",
    "2023년 6월 7일 (수) 오후 2:31, Ida Voss <ida@x.example>님이\n작성:\n\n> Hers.",
    "Ida Voss <ida@x.example> 于2023年6月7日周三 14:31写道：\n\nHers.",
    ("\u202Bבתאריך יום ד׳, 7 ביוני 2023 ב-14:31 מאת \u202AIda\u202C\u200F "
     "<\u202A\nida@x.example\u202C\u200F>:\u202C\n\n> Hers."),
    "Ar Mer, 7 Meh 2023 am 14:31 Ida Voss-Lindqvist of Stores <\nida@x.example>\nysgrifennodd:\n\nHers.",
    "Þann 7.6.2023 14:31 skrifaði Ida Voss:\n> Hers.",
    "2011/6/7 Ida Voss <ida@x.example>\n\n> Hers.",
    "Citējot Ida Voss <ida@x.example>:\n\n＞ Hers.",
    "trešdiena, 2023. gada 7. jūnijs 14:31:02, Ida <ida@x.example> raksta:  Hers.\nAnd more."};

const QStringList pasted_chats{
    "[07/06/2023, 14:31:02] Ida Voss: where\n[07/06/2023, 14:32:40] Uwe: here\nand there",
    "07.06.23, 14:31 - Ida: where\n07.06.23, 14:35 - Ida: well?",
    "6/7/23, 2:31\u202FPM - +44 7700 900123: where\n6/7/23, 2:35\u202FPM - Uwe: here",
    "\u200F[۱۴۰۲/۳/۱۷،\u200F ۱۴:۳۱:۰۲] آیدا: کجا\n\u200F[۱۴۰۲/۳/۱۷،\u200F ۱۴:۳۲:۰۲] اووه: اینجا",
    "[14:31, 07/06/2023] Ida: where\n\n[14:32, 07/06/2023] Uwe: here",
    "[2023/6/7 14：31] 伊达：哪里\n[2023/6/7 14：32] 乌韦：这里",
    "14:31 <ida> where\n14:31 <uwe> here\n14:32 <ida> good",
    "ida77 (2:31:02 PM): where\nuwe (2:31:09 PM): here\nida77 (2:32:00 PM): good",
    "Ida Voss, [07.06.2023 14:31]\nwhere\n\nUwe, [07.06.2023 14:32]\nhere",
    "ida — Today at 2:31 PM\nwhere\nuwe — Today at 2:32 PM\nhere\nida — Today at 2:33 PM\ngood",
    "Ida Voss  2:31 PM\nwhere\n\nUwe Lind  2:32 PM\nhere\n\nIda Voss  2:33 PM\ngood"};

const QStringList list_footers{
    "____________________\nBees mailing list -- bees@x.example\nTo unsubscribe send an email to bees-leave@x.example",
    "____________________\nListe de diffusion Abeilles\nhttps://x.example/cgi-bin/mailman/listinfo/abeilles",
    "-- \nSie erhalten diese Nachricht als Mitglied.\nAbmelden: bienen+unsubscribe@x.example.",
    "-=-=-=-=-=-\nGroups.io Links: You receive all messages.\nUnsubscribe: https://x.example/unsub\n-=-=-=-=-=-",
    "\nTo unsubscribe from this list, write to majordomo@x.example"};

const QStringList own_prose{
    "Come!\n\nWhen: 7 June 2023, 14:30\nWhere: the hall\nContact: Ida <ida@x.example>\n\nBring a cake.",
    "Minutes\n-------\nMeeting: Stores\nDate: 7 June 2023 14:30\nPresent: Ida, Uwe\nAbsent: Kim\n\nWe agreed.",
    "My details:\nName: Ida Voss\nEmail: ida@x.example\nOrdered: 07.06.2023 14:31\n\nWhere is my parcel?",
    "You need:\nFlour: 200 g\nEggs: 2\nTime: 1:30\n\nStir well.",
    "Please send all of these to Ida <ida@x.example> by 7 June 2023, 14:30:\n\n    the keys\n    the map",
    "Agenda for 7 June 2023, 14:30:\n\n    the keys\n    the map",
    "I emailed ida@x.example on 7 June 2023 at 14:30 about these faults:\n\nThe roof leaks.",
    "Write to ida@x.example:\nshe knows.",
    "The plan\n09:00 Talk: bees\n10:00 Break: tea\n10:30 Talk: wasps\n12:00 Break: lunch\n\nDo come.",
    "Depart 9:12\nLeeds\nArrive 10:47\nYork\nDepart 11:03\nYork\nArrive 12:01\nHull",
    "Ida 9:12\nUwe 9:47\nIda 10:03\nUwe 10:21\n\nThose were the laps.",
    "Me: where?\nHim: here.\nMe: good.",
    "----- Part two -----\nOn 7 June 2023 at 14:30 I went home.",
    "So much for that.\n----------\nI left the mailing list, as ida@x.example knows.",
    "It is at <https://x.example/map> [I think].",
    "I read it on Project Gutenberg. The start of the book is dull."};

} // namespace

class OtherWritersTest : public QObject {
    Q_OBJECT

private slots:
    void an_earlier_message_is_found_by_its_shape_data() {
        QTest::addColumn<QString>("earlier");
        for (const QString& earlier : earlier_messages + list_footers)
            QTest::newRow(earlier.simplified().left(40).toUtf8()) << earlier;
    }
    void an_earlier_message_is_found_by_its_shape() {
        QFETCH(QString, earlier);
        for (const char* line_end : {"\n", "\r\n", "\r"}) {
            for (const QString own : {"", "I agree.\n\n", "I will be there on 8 June 2023, as agreed.\n"})
                QCOMPARE(own_words_of_mail(QString(own + earlier + '\n').replace('\n', line_end)), own.trimmed());
        }
    }

    void labels_and_verbs_may_be_any_words() {
        Random random(5);
        for (int round = 0; round < 200; ++round) {
            const char16_t alphabet = u"бაαก"[random.below(4)];
            const auto word = [&] { return invented_word(random, alphabet); };
            const QString stamp = QStringList{"7.6.2023 14:31", "2023-06-07, 2:31", "7 " + word() + " 2566 14.31",
                                              "٧/٦/٢٠٢٣ ١٤:٣١"}[qsizetype(random.below(4))];
            const QString header = word() + ": Ida <ida@x.example>\n" + word() + ": " + stamp + '\n' + word() + ": Uwe";
            const QString attribution =
                word() + ' ' + stamp + " Ida <ida@x.example>" + (round % 2 ? '\n' : ' ') + word() + ':';
            for (const QString& mark : {header, attribution}) {
                const QString text = "Note: I agree.\n" + mark + "\n\nHers.";
                QVERIFY2(own_words_of_mail(text) == "Note: I agree.", qPrintable(text));
            }
        }
    }

    void a_printed_mail_keeps_the_text_below_its_header() {
        const QString& text = earlier_messages[0];
        QCOMPARE(normalise(text, default_exclusions(text)), "Hers.");
    }

    void a_pasted_chat_is_excluded_and_the_words_around_it_stay_data() {
        QTest::addColumn<QString>("chat");
        for (const QString& chat : pasted_chats)
            QTest::newRow(chat.simplified().left(40).toUtf8()) << chat;
    }
    void a_pasted_chat_is_excluded_and_the_words_around_it_stay() {
        QFETCH(QString, chat);
        QCOMPARE(own_words_of_mail("Read this.\n" + chat + "\n\nOdd, no?"), "Read this. Odd, no?");
    }

    void a_writers_own_lists_and_notes_stay_data() {
        QTest::addColumn<QString>("text");
        for (const QString& text : own_prose)
            QTest::newRow(text.simplified().left(40).toUtf8()) << text;
    }
    void a_writers_own_lists_and_notes_stay() {
        QFETCH(QString, text);
        QCOMPARE(own_words_of_mail(text), normalise(text));
    }

    void marks_for_links_and_pictures_are_excluded() {
        QCOMPARE(own_words_of_mail("Ask Ida<mailto:ida@x.example> for the map<https://x.example/m> now.\n"
                                   "[cid:a.png@01]\n[image: A hive]"),
                 "Ask Ida for the map now.");
    }

    void an_indent_is_no_quotation() {
        const QString indent = R"(<blockquote style="margin: 0 0 0 40px; border: none; padding: 0px">Mine.)";
        QVERIFY(html_text(indent).quotations.empty());
        QCOMPARE(html_text(indent + "<blockquote type=cite>Hers.").quotations.size(), 1U);
        QCOMPARE(
            html_text(u"<blockquote style='margin-left:40px;border:none;border-left:solid'>Hers.").quotations.size(),
            1U);
    }

    void only_the_book_is_left_of_a_gutenberg_file() {
        const QString book =
            "The Project Gutenberg EBook of Bees\n\nFrom: a@x.example\nTo: b\nSubject: c\n\n"
            "***START OF THIS PROJECT GUTENBERG EBOOK BEES AND\nWASPS***\n\n\nProduced by Ida Voss and\n"
            "Uwe Lind\n\nBees hum.\n\nEnd of Project Gutenberg's Bees\n\n"
            "*** END OF THIS PROJECT GUTENBERG EBOOK BEES ***\n\nThe licence.\n";
        for (const char* line_end : {"\n", "\r\n", "\r"}) {
            const QString text = book.repeated(2).replace('\n', line_end);
            QCOMPARE(normalise(text, default_exclusions(text)), "Bees hum. Bees hum.");
        }
    }

    void cut_and_mixed_samples_give_ordered_spans_inside_the_text() {
        const QStringList samples = earlier_messages + pasted_chats + list_footers + own_prose;
        Random random(7);
        for (int round = 0; round < 3000; ++round) {
            QString text;
            for (int piece = 0; piece < 4; ++piece) {
                const QString& sample = samples[qsizetype(random.below(samples.size()))];
                text +=
                    sample.mid(qsizetype(random.below(2)) * qsizetype(random.below(60)), qsizetype(random.below(200)));
                text += QString(qsizetype(random.below(3)), u'\n');
            }
            for (const std::vector<Exclusion>& found : {default_exclusions(text), mail_body_exclusions(text)}) {
                int end = 0;
                for (const Exclusion& exclusion : found) {
                    QVERIFY2(exclusion.span.start >= end && exclusion.span.length() > 0, qPrintable(text));
                    end = exclusion.span.end;
                }
                QVERIFY2(end <= text.size(), qPrintable(text));
            }
        }
    }
};

DUCTUS_TEST(OtherWritersTest)
#include "other_writers_test.moc"

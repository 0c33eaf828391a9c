#include "core/base/random.h"
#include "core/ingest/dates.h"
#include "tests/core/ingest/packed.h"

using namespace ductus;
using namespace ductus::testing;

class TablesTest : public QObject {
    Q_OBJECT

private slots:
    void json_lines_fill_every_field() {
        const Collected got = collect_file("a.jsonl",
                                           "\xef\xbb\xbf{\"id\": 7, \"Text\": \"One\\n\\u00e9\", \"author\": "
                                           "\"<b>=1+1\", \"role\": \"Known\", \"tags\": [1]}\r\n\r\n"
                                           "{\"id\": \"q\", \"text\": \"Two\", \"author\": null, \"group\": \"g\", "
                                           "\"genre\": \"note\", \"date\": 1788, \"claimed\": \"../x\"}",
                                           {.role = Role::Questioned});
        QCOMPARE(got.documents,
                 (std::vector<Document>{{.id = "7", .role = Role::Known, .author = "<b>=1+1", .text = "One\né"},
                                        {.id = "q",
                                         .role = Role::Questioned,
                                         .group = "g",
                                         .genre = "note",
                                         .date = "1788",
                                         .claimed = "../x",
                                         .text = "Two"}}));
    }

    void an_error_in_a_cell_is_no_author() {
        const QByteArray workbook =
            zipped({{"xl/workbook.xml", "<workbook><sheet name='a' id='1'/></workbook>"},
                    {"xl/_rels/workbook.xml.rels", "<r><Relationship Id='1' Type='worksheet' Target='a.xml'/></r>"},
                    {"xl/a.xml", "<s><row><c><v>author</v></c><c><v>text</v></c></row>"
                                 "<row><c t='e'><v>#N/A</v></c><c><v>Dear Sir</v></c></row></s>"}});
        VERIFY_SAYS(refusal_of("a.xlsx", workbook, {.role = Role::Known}), "has no author");
    }

    void a_broken_line_is_named_and_keeps_its_whole_file_out() {
        // Enough good lines to have reached the sink already.
        const QByteArray good = QByteArray("{\"text\": \"Fine.\"}\n").repeated(9000);
        const std::map<QByteArray, QString> causes{
            {"{\"text\": \"cut", "not valid JSON"},
            {"[1]", "not a JSON object"},
            {"{\"text\": [\"a\"]}", "holds a list"},
            {"{\"text\": \"a\", \"role\": \"suspect\"}", "\"suspect\" is not a role"},
            {"{\"text\": \"\xff\"}", "UTF-8"}};
        for (const auto& [line, cause] : causes) {
            const QString refusal = refusal_of("a.jsonl", good + line);
            VERIFY_SAYS(refusal, "a.jsonl: In line 9001");
            VERIFY_SAYS(refusal, cause);
        }
    }

    void json_is_read_by_its_shape_and_not_its_suffix() {
        for (const char* name : {"a.json", "a.jsonl"})
            for (const char* bytes :
                 {"[{\"text\": \"a\"},\n{\"text\": \"b\"}]", "{\"text\": \"a\"}\n{\"text\": \"b\"}\n"})
                QCOMPARE(collect_file(name, bytes).each(&Document::text), (QStringList{"a", "b"}));
    }

    void a_long_number_keeps_every_digit() {
        const Collected got = collect_file("a.jsonl", "{\"id\": 1234567890123456789, \"text\": \"a\"}\n"
                                                      "{\"id\": 18446744073709551615, \"text\": 2.5}\n");
        QCOMPARE(got.each(&Document::id), (QStringList{"1234567890123456789", "18446744073709551615"}));
        QCOMPARE(got.documents.at(1).text, "2.5");
    }

    void a_row_that_says_unassigned_stays_so() {
        const Collected got =
            collect_file("a.csv", "role,author,text\nunassigned,Ann,a\n,Ann\u200B,b\n", {.role = Role::Known});
        QCOMPARE(got.documents.at(0).role, Role::Unassigned);
        QCOMPARE(got.documents.at(1).role, Role::Known);
        QCOMPARE(got.each(&Document::author), QStringList(2, "Ann"));
    }

    void a_row_without_text_is_named_and_the_rest_go_in() {
        const Collected got = collect_file("a.csv", "author,text\nAnn,\"Two\nlines\"\nBo,\nCy,Words\n");
        QCOMPARE(got.each(&Document::author), (QStringList{"Ann", "Cy"}));
        VERIFY_SAYS(got.causes(), "a.csv, line 4: Its text is empty");
    }

    void a_table_gives_the_same_however_it_was_saved_data() {
        QTest::addColumn<QByteArray>("bytes");
        const auto row = [](const char* name, const QByteArray& bytes) { QTest::newRow(name) << bytes; };
        row("clean.csv", "id,author,date,text\n7,Ann,2024-02-01,\"One, \"\"two\"\"\nthree\"\n8,Bo,2024-03-04,Café\n");
        row("excel.csv", "sep=;\r\nLetters, by author;;;\r\n;;;\r\n ID ;AUTHOR;Date;Text;\r\n7;Ann ;1 Feb 2024;\"One, "
                         "\"\"two\"\"\nthree\";\r\n"
                         ";;;\r\n8;Bo;March 4th, 2024;Caf\xe9;\r\n");
        row("tabs.tsv",
            "Text\nbody\tid\tauthor\tdate\r\"One, \"\"two\"\"\nthree\"\t7\tAnn\t2024/2/1\rCafé\t8\tBo\t45355");
        row("list.json", "{\"rows\": [{\"id\": 7, \"author\": \"Ann\", \"date\": \"20240201\", \"text\": \"One, "
                         "\\\"two\\\"\\nthree\"},"
                         "{\"text\": \"Café\", \"id\": 8.0, \"author\": \"Bo\", \"date\": \"4. März 2024\"}]}");
        row("calc.xlsx", file_content(source_path("tests/core/ingest/fixtures/documents/table.xlsx")));
    }
    void a_table_gives_the_same_however_it_was_saved() {
        QFETCH(QByteArray, bytes);
        const Collected got = collect_file(QTest::currentDataTag(), bytes);
        QCOMPARE(got.causes(), "");
        QCOMPARE(got.documents, (std::vector<Document>{
                                    {.id = "7", .author = "Ann", .date = "2024-02-01", .text = "One, \"two\"\nthree"},
                                    {.id = "8", .author = "Bo", .date = "2024-03-04", .text = "Café"}}));
    }

    void any_cells_survive_being_written_as_csv() {
        const QByteArrayList pieces{"a", ",", ";", "\"", "\n", "\r\n", "\t", " ", "é", "|", "text"};
        for (std::uint64_t seed = 0; seed < 100; ++seed) {
            Random random(seed);
            const char separator = ",;\t|"[random.below(4)];
            QByteArray csv = QByteArray("author") + separator + "text\n";
            QStringList texts;
            for (int row = 0; row < 5; ++row) {
                QByteArray text = "x";
                for (int i = 0; i < 8; ++i)
                    text += pieces[qsizetype(random.below(pieces.size()))];
                texts += text;
                csv += QByteArray("Ann") + separator + '"' + text.replace('"', "\"\"") + "\"\n";
            }
            QCOMPARE(collect_file("a.csv", csv).each(&Document::text), texts);
        }
    }

    void columns_can_be_chosen() {
        const QByteArray csv = "Who,What,text\nAnn,Words,Other\n";
        const Collected got = collect_file("a.csv", csv, {.columns = {{"author", "who"}, {"text", "WHAT"}}});
        QCOMPARE(got.documents, (std::vector<Document>{{.id = "a", .author = "Ann", .text = "Words"}}));
        QCOMPARE(got.exhibits.at(0).columns, (QStringList{"Who", "What", "text"}));
        VERIFY_SAYS(refusal_of("a.csv", csv, {.columns = {{"author", "Writer"}}}), "\"Writer\"");
        VERIFY_SAYS(refusal_of("a.csv", "Who;What\nAnn;Words\n"), "Found: Who, What. Choose one (--column");
        VERIFY_SAYS(refusal_of("a.csv", "text,Text\na,b\n"), "Two columns");
    }

    void misplaced_separators_and_quotes_are_not_guessed_at() {
        VERIFY_SAYS(refusal_of("a.csv", "author,text\nAnn,Well, no\n"), "line 2: It has more cells");
        VERIFY_SAYS(refusal_of("a.csv", "author,text\nAnn,Yes\nBo,\"Never closed\nCy,No\n"),
                    "line 3: A quotation mark");
        QCOMPARE(collect_file("a.tsv", "author\ttext\nAnn\t\"No,\" I said\nBo\tA 5\" nail\n").each(&Document::text),
                 (QStringList{"\"No,\" I said", "A 5\" nail"}));
        VERIFY_SAYS(refusal_of("a.csv", "text" + QByteArray(20'000, ',')), "columns");
    }

    void day_and_month_are_told_apart_by_the_whole_file_or_by_the_user() {
        const QByteArray csv = "text,date\na,01/02/2024\n";
        VERIFY_SAYS(refusal_of("a.csv", csv), "\"01/02/2024\". Choose the date order (--dates");
        QCOMPARE(collect_file("a.csv", csv, {.date_order = DateOrder::MonthFirst}).each(&Document::date),
                 QStringList{"2024-01-02"});
        QCOMPARE(collect_file("a.csv", csv + "b,13/02/2024").each(&Document::date),
                 (QStringList{"2024-02-01", "2024-02-13"}));
        VERIFY_SAYS(refusal_of("a.csv", csv + "b,13/02/2024\nc,02/13/2024"), "line 4: The date \"02/13/2024\"");
        const Collected unread = collect_file("a.csv", "text,date\na,last spring\n");
        QCOMPARE(unread.each(&Document::date), QStringList{""});
        VERIFY_SAYS(unread.causes(), "\"last spring\" cannot be read as a date");
    }

    void dates_are_read_in_their_usual_spellings() {
        const std::map<QString, QString> dates{{"1788", "1788"},
                                               {"May 2001", "2001-05"},
                                               {"2001-05", "2001-05"},
                                               {"14-May-01", "2001-05-14"},
                                               {"14,May,2004", "2004-05-14"},
                                               {"Tuesday, the 3rd of March 1970", "1970-03-03"},
                                               {"3 de marzo de 1970", "1970-03-03"},
                                               {"2001年5月14日", "2001-05-14"},
                                               {"۱۴/۰۵/۲۰۰۱", "2001-05-14"},
                                               {"14.5.99, 12:05\u202FAM", "1999-05-14T00:05:00"},
                                               {"14/5/2001 4:39:07 p. m.", "2001-05-14T16:39:07"},
                                               {"2001-05-14T16:39:00.250+02:00", "2001-05-14T14:39:00Z"},
                                               {"2001-05-14T16:39:00Z", "2001-05-14T16:39:00Z"},
                                               {"Mon, 14 May 2001 20:39:00 PDT", "2001-05-15T03:39:00Z"},
                                               {"Mon May 14 16:39:00 +0000 2001", "2001-05-14T16:39:00Z"},
                                               {"1000000000", "2001-09-09T01:46:40Z"},
                                               {"1000000000000", "2001-09-09T01:46:40Z"}};
        for (const auto& [written, iso] : dates)
            QCOMPARE(written + " is " + iso_date(parse_date(written).value_or(WrittenDate()), DateOrder::DayFirst),
                     written + " is " + iso);
        for (const QString wrong :
             {"", "soon", "31/02/2024", "2024-13-01", "14 May", "1/2", "2024-01-01 25:00", "1.2.3", "20240001"})
            QVERIFY2(!parse_date(wrong), qPrintable(wrong));
    }

    void any_day_survives_each_spelling() {
        Random random(1);
        for (int i = 0; i < 300; ++i) {
            const QDate day = QDate(1970, 1, 1).addDays(qint64(random.below(20'000)));
            for (const QString format : {"M/d/yy", "MM-dd-yyyy", "yyyy.MM.dd", "dddd, MMMM d, yyyy", "d MMM yyyy"})
                QCOMPARE(iso_date(parse_date(day.toString(format)).value(), DateOrder::MonthFirst),
                         day.toString(Qt::ISODate));
        }
    }
};

DUCTUS_TEST(TablesTest)
#include "tables_test.moc"

#include "tests/support/scratch.h"
#include "tests/support/taken_account.h"
#include "tests/support/test.h"
#include "tests/ui/shell/desk.h"

#include <QtWidgets>

using namespace ductus;
using namespace ductus::testing;

class TimelinePageTest : public QObject {
    Q_OBJECT

private slots:
    void the_messages_are_weighed_when_asked_and_can_be_read() {
        const Scratch scratch;
        const std::vector<Document> documents = taken_account(7);
        Desk desk;
        desk.new_case();
        desk.import(scratch.write_json_lines("messages.jsonl", documents));
        desk.go_to(OpenCase::Page::Timeline);
        QCOMPARE(desk.the<QComboBox>("timeline_owner").currentText(), "Writer 000");
        desk.click("empty_action");
        QVERIFY(desk.the<QLabel>("timeline_conclusion").text().contains("message 8 (2024-03-01 10:17)"));
        QCOMPARE(desk.column("plot_table", "More like").back(), "Writer 001");
        desk.click_row("plot_table", 0);
        QVERIFY(desk.the<QLabel>("timeline_message").text().endsWith(documents.back().text));

        desk.go_to(OpenCase::Page::Case);
        desk.click("edit_details");
        desk.choose("scale", "cautious");
        desk.click("accept");
        desk.go_to(OpenCase::Page::Timeline);
        QVERIFY(desk.the<QLabel>("timeline_conclusion").text().contains("On the cautious scale"));
    }
};

DUCTUS_TEST(TimelinePageTest)
#include "timeline_page_test.moc"

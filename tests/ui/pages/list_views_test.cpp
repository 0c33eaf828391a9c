#include "tests/support/scratch.h"
#include "tests/support/synthetic_writers.h"
#include "tests/support/test.h"
#include "tests/ui/shell/desk.h"
#include "ui/plots/plot_view.h"

#include <QtWidgets>

using namespace ductus;

namespace {

std::vector<Document> tea_drinkers() {
    return {{.id = "q", .role = Role::Questioned, .text = "my tea is cold"},
            {.id = "a", .role = Role::Known, .author = "Ann", .text = "strong tea is strong tea, and weak tea is not"},
            {.id = "b", .role = Role::Known, .author = "Bob", .text = "the strong man drinks the tea Bob made"}};
}

/// The real window on one tab of the Explore page.
struct ListDesk : testing::Desk {
    explicit ListDesk(const QString& tab, const std::vector<Document>& documents = tea_drinkers()) {
        new_case();
        import(scratch.write_json_lines("texts.jsonl", documents));
        go_to(OpenCase::Page::Explore);
        open_tab(tab);
    }

    void key(const char* widget, Qt::Key key) {
        QTest::keyClick(&the<QWidget>(widget), key);
        settle();
    }

    void search_for_tea() {
        type("search_text", "tea");
        click("search");
    }

    /// Chooses an item of the sorting menu, or of one of its lists.
    void sort(const QStringList& path) {
        const QMenu* menu = the<QPushButton>("line_order").menu();
        for (const QString& title : path) {
            const QList<QAction*> actions = menu->actions();
            const auto found = std::ranges::find(actions, title, &QAction::text);
            if (found == actions.end() || !(*found)->isEnabled())
                throw Error("The menu does not offer " + title);
            if (menu = (*found)->menu(); !menu)
                (*found)->trigger();
        }
    }

    testing::Scratch scratch;
};

} // namespace

class ListViewsTest : public QObject {
    Q_OBJECT

private slots:
    void a_word_list_leads_to_its_lines_and_to_a_file() {
        ListDesk desk("Word list");
        QCOMPARE(desk.column("words", "Item"), QStringList({"tea", "is", "strong", "the"}));
        QCOMPARE(desk.column("words", "Writers"), QStringList({"2", "1", "2", "1"}));
        desk.key("list_length", Qt::Key_Up);
        QCOMPARE(desk.column("words", "Item"), QStringList({"tea is", "strong tea"}));
        desk.click_row("words", 0);
        QCOMPARE(desk.column("concordance", "Document"), QStringList({"q", "a", "a"}));
        desk.type("list_containing", "strong");
        desk.click_and_choose("export_list", desk.scratch.path("words.csv"));
        // Two in 22 words.
        QVERIFY(desk.scratch.read("words.csv").endsWith("\"Writers\"\r\n\"strong tea\",2,90.90909091,1,1\r\n"));
    }

    void lines_are_sorted_on_three_levels() {
        ListDesk desk("Concordance");
        desk.search_for_tea();
        desk.sort({"First by", "R1"});
        QCOMPARE(desk.column("concordance", "Document").join(""), "abqaa");
        QVERIFY_THROWS_EXCEPTION(Error, desk.sort({"Last by", "L1"}));
        desk.sort({"Then by", "Hit"});
        desk.sort({"Last by", "L2"});
        QCOMPARE(desk.the<QPushButton>("line_order").text(), "Sort: R1, Hit, L2");
        desk.sort({"By the words before"});
        QCOMPARE(desk.column("concordance", "Document").join(""), "qaaba");
        desk.click_and_choose("export_lines", desk.scratch.path("lines.csv"));
        QVERIFY(desk.scratch.read("lines.csv").endsWith("weak \",\"tea\",\" is not\"\r\n"));
    }

    void a_collocate_leads_to_the_uses_that_it_counts() {
        ListDesk desk("Concordance");
        desk.search_for_tea();
        desk.open_tab("Collocates");
        for (int step = 0; step < 5; ++step)
            desk.key("window_right", Qt::Key_Down);
        for (int step = 0; step < 4; ++step)
            desk.key("window_left", Qt::Key_Down);
        QCOMPARE(desk.column("collocates", "Collocate"), QStringList{"strong"});
        QCOMPARE(desk.column("collocates", "Left") + desk.column("collocates", "Anywhere"), QStringList({"2", "3"}));
        desk.click_row("collocates", 0);
        QCOMPARE(desk.column("concordance", "Document"), QStringList({"a", "a"}));
        QVERIFY(!desk.the<QPushButton>("pin_lines").isEnabled());
    }

    void an_open_document_leaves_the_summary_of_the_lines_its_room() {
        ListDesk desk("Concordance");
        desk.window().resize(1280, 720);
        desk.search_for_tea();
        desk.click_row("concordance", 0);
        const auto& summary = desk.the<QLabel>("concordance_summary");
        QVERIFY(summary.heightForWidth(summary.width()) < 3 * summary.fontMetrics().height());
    }

    void a_bar_code_leads_to_its_lines() {
        ListDesk desk("Concordance");
        desk.search_for_tea();
        desk.open_tab("Dispersion");
        QCOMPARE(desk.column("plot_table", "Source"), QStringList({"q", "Ann", "Bob"}));
        QCOMPARE(desk.column("plot_table", "Hits"), QStringList({"1", "3", "1"}));
        desk.click_row("plot_table", 1);
        QCOMPARE(desk.column("concordance", "Source"), QStringList(3, "Ann"));
        desk.key("dispersion_rows", Qt::Key_Down);
        QCOMPARE(desk.column("plot_table", "Document"), QStringList({"q", "a", "b"}));
        const QPoint first_strip(200, 14);
        QTest::mouseClick(desk.the<PlotView>("plot").childAt(first_strip), Qt::LeftButton, {}, first_strip);
        desk.settle();
        QCOMPARE(desk.column("concordance", "Document"), QStringList{"q"});
    }

    void the_map_draws_unassigned_texts_only_when_asked() {
        testing::SyntheticWriters writers;
        std::vector<Document> documents = writers.documents(0, 2, 3, 250);
        documents.push_back(writers.document(0, 250, Role::Questioned));
        std::ranges::move(writers.documents(2, 3, 4, 250, Role::Unassigned), std::back_inserter(documents));
        ListDesk desk("Map", documents);
        QCOMPARE(desk.column("plot_table", "Source").size(), 7);
        desk.key("sample_documents", Qt::Key_Home);
        QCOMPARE(desk.column("plot_table", "Source").count("Unassigned texts"), 4);
    }
};

DUCTUS_TEST(ListViewsTest)
#include "list_views_test.moc"

#include "tests/support/test.h"
#include "tests/ui/shell/desk.h"

#include <QtWidgets>

using namespace ductus;
using namespace ductus::testing;

class AppearanceTest : public QObject {
    Q_OBJECT
    using Page = OpenCase::Page;

    static void open_exhibits(Desk& desk) {
        desk.click_and_choose("sample_case", desk.path("sample.ductus"));
        desk.go_to(Page::Exhibits);
    }

    static int lightness_of(QWidget& widget) {
        return widget.grab().toImage().scaled(1, 1, {}, Qt::SmoothTransformation).pixelColor(0, 0).lightness();
    }

private slots:
    void a_change_of_theme_keeps_what_was_chosen_and_typed() {
        Desk desk;
        open_exhibits(desk);
        desk.choose("filter_role", "known");
        desk.type("filter_from", "2025-06");
        desk.the<QTableView>("documents").sortByColumn(0, Qt::DescendingOrder);
        desk.click_row("documents", 3);
        const QStringList authors = desk.column("documents", "Author");
        const QString text = desk.the<QTextEdit>("document_text").toPlainText();
        QVERIFY(lightness_of(desk.window()) > 180);

        desk.go_to(Page::Case);
        desk.trigger("theme_dark");
        desk.trigger("presentation_action");
        desk.go_to(Page::Exhibits);
        QVERIFY(lightness_of(desk.window()) < 70);
        QCOMPARE(desk.column("documents", "Author"), authors);
        QCOMPARE(desk.the<QTextEdit>("document_text").toPlainText(), text);
    }

    void a_change_of_theme_waits_for_a_job_and_does_not_stop_it() {
        Desk desk;
        open_exhibits(desk);
        std::atomic<bool> released = false;
        bool finished = false;
        const auto held = [&released](const Progress& progress) {
            for (; !released; QThread::msleep(1))
                progress.check();
        };
        desk.window().jobs().run(&desk.the<QTableView>("documents"), "Training", held, [&] { finished = true; });
        desk.window().findChild<QAction*>("theme_dark")->trigger();
        QTest::qWait(30);
        const bool waited = !current_look().dark && desk.message().contains("as soon as");
        released = true;
        desk.settle();
        QVERIFY(waited && finished && current_look().dark);
    }

    void the_presentation_key_makes_the_type_large_and_small_again() {
        Desk desk;
        const auto height = [&desk] { return desk.the<QPushButton>("new_case").fontMetrics().height(); };
        const int usual = height();
        desk.press(Qt::Key_F5);
        QVERIFY(height() > 1.25 * usual);
        QVERIFY(stored_preferences().presentation);
        desk.press(Qt::Key_F5);
        QCOMPARE(height(), usual);
    }

    void persian_mirrors_the_window_and_german_writes_its_own_numbers() {
        Desk desk;
        open_exhibits(desk);
        const auto rail_x = [&desk] { return desk.the<QWidget>("rail").mapTo(&desk.window(), QPoint()).x(); };
        QCOMPARE(rail_x(), 0);
        desk.trigger("language_fa");
        QVERIFY(rail_x() > desk.window().width() / 2);
        desk.trigger("language_de");
        QCOMPARE(rail_x(), 0);
        QCOMPARE(QLocale().toString(1234.5, 'f', 1), "1.234,5");
        QCOMPARE(QCoreApplication::translate("QPlatformTheme", "Cancel"), "Abbrechen");
        desk.trigger("language_en");
        QCOMPARE(QCoreApplication::translate("QPlatformTheme", "Cancel"), "Cancel");
    }

    void a_dragged_divider_is_remembered_until_the_layout_is_reset() {
        Desk desk;
        open_exhibits(desk);
        const auto width = [&desk] { return desk.the<QTableView>("documents").width(); };
        const int usual = width();
        for (QSplitterHandle* handle : desk.window().findChildren<QSplitterHandle*>())
            if (handle->isVisible()) {
                QTest::mousePress(handle, Qt::LeftButton);
                QTest::mouseMove(handle, handle->rect().center() - QPoint(40, 0));
                QTest::mouseRelease(handle, Qt::LeftButton);
            }
        QCOMPARE(width(), usual - 40);
        desk.trigger("close_case_action");
        desk.click_row("recent_cases", 0);
        desk.go_to(Page::Exhibits);
        QCOMPARE(width(), usual - 40);
        desk.trigger("reset_layout_action");
        QCOMPARE(width(), usual);
    }
};

DUCTUS_TEST(AppearanceTest)
#include "appearance_test.moc"

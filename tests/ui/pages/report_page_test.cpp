#include "core/workflow/case/contents.h"
#include "core/workflow/edit/editing.h"
#include "core/workflow/explore/habits.h"
#include "core/workflow/import/importing.h"
#include "core/workflow/models/training.h"
#include "core/workflow/report/logo.h"
#include "core/workflow/report/write_report.h"
#include "tests/support/pdf_tools.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"
#include "tests/support/zip_tool.h"
#include "tests/ui/rest.h"
#include "ui/pages/report/page_preview.h"
#include "ui/pages/report/report_page.h"
#include "ui/pdf/render_report.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/theme.h"

#include <QtWidgets>

using namespace ductus;

class ReportPageTest : public QObject {
    Q_OBJECT

    /// The Report page on a copy of the trained sample case.
    struct Shown {
        explicit Shown(const QByteArray& sample, Workspace::Access access = Workspace::Access::ReadWrite)
            : workspace(Workspace::open(scratch.write("case.ductus", sample), access)) {
            page->resize(1220, 690);
            page->show();
            settle();
        }

        void settle() const {
            testing::wait_for_rest([this] { return jobs.running().isEmpty(); });
        }

        template <class Widget>
        Widget& the(const char* name) const {
            return dynamic_cast<Widget&>(*page->findChild<QWidget*>(name));
        }

        void tick_only(int document) const {
            the<QCheckBox>("report_all_documents").click();
            the<QListWidget>("report_documents").item(document)->setCheckState(Qt::Checked);
        }

        QString export_pdf() const {
            the<QPushButton>("export_report").click();
            return save_as("out.pdf");
        }

        QString save_as(const QString& name) const {
            QString path = scratch.path(name);
            auto* dialog = page->findChild<QFileDialog*>();
            dialog->findChild<QLineEdit*>("fileNameEdit")->setText(path);
            static_cast<QDialog*>(dialog)->accept();
            settle();
            return path;
        }

        testing::Scratch scratch;
        std::shared_ptr<Workspace> workspace;
        JobRunner jobs;
        OpenCase open{workspace, jobs};
        std::unique_ptr<ReportPage> page = std::make_unique<ReportPage>(open);
    };

    QByteArray sample_;

private slots:
    void initTestCase() {
        QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
        apply_theme();
        const testing::Scratch scratch;
        const auto workspace = create_sample_case(scratch.path("sample.ductus"), {});
        train_model(*workspace, {}, {});
        pin_habit(*workspace, {"note-1", "shall", "Formal."});
        pin_habit(*workspace, {"note-1", "however", {}});
        sample_ = scratch.read("sample.ductus");
    }

    void typing_is_stored_after_a_pause_on_leaving_and_on_closing() {
        Shown shown(sample_);
        QTest::keyClicks(&shown.the<QPlainTextEdit>("report_opinion"), "My view");
        QCOMPARE(shown.the<QLabel>("report_standing").text(), "Saving…");
        QTRY_COMPARE_WITH_TIMEOUT(shown.the<QLabel>("report_standing").text(), "Saved in the case", 60'000);
        QCOMPARE(report_form(*shown.workspace).opinion, "My view");

        shown.the<QLineEdit>("report_reference").setText("R/7");
        shown.page->hide();
        shown.settle();
        QCOMPARE(case_details(*shown.workspace).reference, "R/7");

        shown.page->show();
        shown.settle();
        QCOMPARE(shown.the<QPlainTextEdit>("report_opinion").toPlainText(), "My view");
        const QString typed = "<b>PhD</b>\u00a01999\nمی‌روم";
        shown.the<QPlainTextEdit>("report_qualifications").insertPlainText(typed);
        shown.page.reset();
        QCOMPARE(report_form(*shown.workspace).qualifications, typed);
    }

    void sections_are_written_moved_and_left_out_but_the_limitations_stay() {
        Shown shown(sample_);
        auto& list = shown.the<QListWidget>("report_sections");
        const auto item = [&](const char* title) { return list.findItems(title, Qt::MatchExactly).at(0); };
        shown.the<QPushButton>("add_section").click();
        QTest::keyClicks(&shown.the<QLineEdit>("section_title"), "Background");
        QTest::keyClicks(&shown.the<QPlainTextEdit>("section_text"), "As I was told");
        for (int row = list.row(item("Background")); row > 0; --row)
            shown.the<QPushButton>("section_up").click();
        QVERIFY(!shown.the<QPushButton>("section_up").isEnabled());
        shown.the<QPushButton>("section_down").click();
        item("Habits that the examiner picked")->setCheckState(Qt::Unchecked);
        QVERIFY(!item("Limitations")->flags().testFlag(Qt::ItemIsUserCheckable));
        shown.the<QPlainTextEdit>("report_letterhead").setPlainText("Quill Linguistics");
        shown.tick_only(0);

        const QString text = testing::pdf_text(shown.export_pdf());
        for (const char* expected :
             {"Quill Linguistics", "3. Background", "As I was told", "What the examiner left out"})
            QVERIFY2(text.contains(expected), expected);
        QCOMPARE(report_form(*shown.workspace).omitted_sections, QStringList{"habits"});
    }

    void a_bad_logo_is_refused_and_the_good_one_stays() {
        Shown shown(sample_);
        const auto choose = [&](const QString& path) {
            shown.the<QPushButton>("choose_logo").click();
            auto* dialog = shown.page->findChildren<QFileDialog*>().back();
            dialog->findChild<QLineEdit*>("fileNameEdit")->setText(path);
            static_cast<QDialog*>(dialog)->accept();
            shown.settle();
        };
        QImage logo(60, 20, QImage::Format_RGB32);
        logo.fill(Qt::blue);
        logo.save(shown.scratch.path("good.png"));
        choose(shown.scratch.path("good.png"));
        choose(shown.scratch.write("bad.png", "words"));
        QVERIFY(shown.page->findChild<Banner*>()->text().contains("not a PNG or JPEG"));
        QCOMPARE(QImage::fromData(report_logo(*shown.workspace)).size(), logo.size());
        shown.the<QPushButton>("remove_logo").click();
        shown.settle();
        QVERIFY(report_logo(*shown.workspace).isEmpty());
    }

    void the_wheel_changes_no_answer() {
        Shown shown(sample_);
        auto& answer = shown.the<QComboBox>("dictation");
        QWheelEvent down({5, 5}, {5, 5}, {}, {0, -120}, Qt::NoButton, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(&answer, &down);
        QCOMPARE(answer.currentIndex(), 0);
    }

    void a_change_elsewhere_in_the_case_leaves_the_typing_alone() {
        Shown shown(sample_);
        shown.tick_only(2);
        shown.the<QListWidget>("report_documents").item(0)->setCheckState(Qt::Checked);
        withdraw_documents(*shown.workspace, {"note-3"}, "duplicate");
        emit shown.open.documents_changed();
        QTest::keyClicks(&shown.the<QPlainTextEdit>("report_instructions"), "Compare");
        shown.settle();
        QCOMPARE(shown.the<QPlainTextEdit>("report_instructions").toPlainText(), "Compare");
        QCOMPARE(shown.the<QListWidget>("report_documents").count(), 2);
        QVERIFY(testing::pdf_text(shown.export_pdf()).contains("chose 1 of the case's 2"));
    }

    void the_export_holds_what_was_just_typed_and_chosen() {
        Shown shown(sample_);
        shown.the<QCheckBox>("report_all_documents").click();
        QVERIFY(!shown.the<QPushButton>("export_report").isEnabled());
        shown.the<QListWidget>("report_documents").item(0)->setCheckState(Qt::Checked);
        shown.the<QListWidget>("report_habits").item(1)->setCheckState(Qt::Unchecked);
        shown.the<QComboBox>("dictation").setCurrentText("Yes");
        shown.the<QComboBox>("report_paper").setCurrentText("US Letter");
        QTest::keyClicks(&shown.the<QPlainTextEdit>("report_opinion"), "Typed a moment ago");

        const QString path = shown.export_pdf();
        const QString text = testing::pdf_text(path);
        for (const char* expected :
             {"Typed a moment ago", "The examiner reports dictation", "Questioned document note-1", "“shall” in note-1",
              "Formal.", "left out of this report: 1"})
            QVERIFY2(text.contains(expected), expected);
        QVERIFY(!text.contains("Questioned document note-2") && !text.contains("“however” in note-1"));
        QVERIFY(testing::poppler("pdfinfo", {path}).contains("(letter)"));
        QCOMPARE(report_form(*shown.workspace).documents, QStringList{"note-1"});
    }

    void the_menu_exports_a_word_document_on_the_chosen_paper() {
        Shown shown(sample_);
        shown.tick_only(2);
        shown.the<QComboBox>("report_paper").setCurrentText("US Letter");
        QTest::keyClicks(&shown.the<QPlainTextEdit>("report_opinion"), "Typed a moment ago");
        shown.page->findChild<QAction*>("export_docx")->trigger();
        const QByteArray document = testing::unzipped(shown.save_as("out.docx")).value("word/document.xml");
        QVERIFY(document.contains("Typed a moment ago") && document.contains(R"(<w:pgSz w:w="12240")"));
    }

    void the_preview_shows_the_pages_follows_changes_and_logs_no_report() {
        Shown shown(sample_);
        shown.tick_only(2);
        shown.the<QPushButton>("empty_action").click();
        const auto& pages = shown.the<PagePreview>("report_pages");
        const auto shows_type = [&] {
            const QImage view = pages.viewport()->grab().toImage().convertToFormat(QImage::Format_Grayscale8);
            return std::count_if(view.constBits(), view.constBits() + view.sizeInBytes(),
                                 [](uchar grey) { return grey < 100; }) > 2000;
        };
        QTRY_VERIFY_WITH_TIMEOUT(pages.isVisible() && shows_type(), 60'000);
        QCOMPARE(shown.the<QLabel>("report_page_number").text(), QString("Page 1 of %1").arg(pages.report().pages));
        QCOMPARE(shown.page->size(), QSize(1220, 690));

        shown.the<QLineEdit>("report_examiner").setText("Dr Quill");
        const auto previewed = [&] {
            return testing::pdf_text(shown.scratch.write("preview.pdf", pages.report().pdf));
        };
        QTRY_VERIFY_WITH_TIMEOUT(previewed().contains("Dr Quill"), 60'000);
        QCOMPARE(std::ranges::count(list_log(*shown.workspace), LogAction::Report, &LogEntry::action), 0);
    }

    void a_stale_model_is_neither_previewed_nor_exported() {
        Shown shown(sample_);
        withdraw_documents(*shown.workspace, {list_documents(*shown.workspace).front().fields.id}, "disputed");
        shown.the<QPushButton>("empty_action").click();
        shown.settle();
        QVERIFY(!shown.the<PagePreview>("report_pages").isVisible());
        QVERIFY(!QFile::exists(shown.export_pdf()));
        QVERIFY(shown.page->findChild<Banner*>()->text().contains("stale"));
    }

    void a_read_only_case_exports_and_is_not_changed_by_a_byte() {
        Shown shown(sample_, Workspace::Access::ReadOnly);
        QVERIFY(shown.the<QPlainTextEdit>("report_opinion").isReadOnly());
        shown.tick_only(0);
        const QString text = testing::pdf_text(shown.export_pdf());
        QVERIFY(text.contains("opened read-only") && text.contains("the text, coloured by LIME"));
        shown.page.reset();
        QVERIFY(shown.scratch.read("case.ductus") == sample_);
    }
};

DUCTUS_TEST(ReportPageTest)
#include "report_page_test.moc"

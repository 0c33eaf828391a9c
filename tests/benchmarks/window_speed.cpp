// usage: window_speed CORPUS_FOLDER [METHOD]...
//        window_speed --long
//        window_speed --chat
// Works a case in the window, and prints how long each step takes and the GUI thread's longest stall during it.
// With --long, it is the sample case with two questioned texts of 40,000 words, one of them a single paragraph.
// With --chat, it is a chat of two people and 500,000 words, whose last messages are disputed.
// The folder holds known.jsonl and questioned.jsonl. The status is 1 if a stall lasts 100 ms.
#include "tests/ui/shell/desk.h"
#include "ui/shell/case_view.h"
#include "ui/shell/run_window.h"

#include <QtTest>
#include <QtWidgets>

#include <ctime>

using namespace ductus;

namespace {

struct Times {
    double wall_ms = 0;
    /// Of the GUI thread. Unlike the clock, it does not grow when the machine is busy.
    double cpu_ms = 0;
};

Times times_now() {
    const auto read = [](clockid_t clock) {
        timespec time{};
        clock_gettime(clock, &time);
        return 1e3 * double(time.tv_sec) + 1e-6 * double(time.tv_nsec);
    };
    return {read(CLOCK_MONOTONIC), read(CLOCK_THREAD_CPUTIME_ID)};
}

Times times_since(Times start) {
    const Times now = times_now();
    return {now.wall_ms - start.wall_ms, now.cpu_ms - start.cpu_ms};
}

/// Times one step after another, and the longest gap between two turns of the event loop in each.
class Laps {
public:
    Laps() {
        std::puts("step\tmilliseconds\tlongest stall\tthe GUI thread's processor time in a stall");
        QObject::connect(&heart_, &QTimer::timeout, [this] { beat(); });
        heart_.start(1);
    }

    void restart() {
        longest_ = {};
        start_ = last_ = times_now();
    }

    void finish(const QString& step) {
        const double elapsed = times_since(start_).wall_ms;
        // What the step left to be painted belongs to it.
        QTest::qWait(30);
        beat();
        stalled_ = stalled_ || longest_.wall_ms >= 100;
        std::printf("%s\t%.0f\t%.0f\t%.0f\n", qPrintable(step), elapsed, longest_.wall_ms, longest_.cpu_ms);
        std::fflush(stdout);
        restart();
    }

    bool stalled() const { return stalled_; }

private:
    void beat() {
        const Times gap = times_since(std::exchange(last_, times_now()));
        longest_ = {std::max(longest_.wall_ms, gap.wall_ms), std::max(longest_.cpu_ms, gap.cpu_ms)};
    }

    QTimer heart_;
    Times start_;
    Times last_;
    Times longest_;
    bool stalled_ = false;
};

/// Ends the process once the window's first painting is over, and prints when that was.
class FirstPaint : public QObject {
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::Paint)
            QTimer::singleShot(0, [] {
                std::printf("%f %f", times_now().wall_ms, times_now().cpu_ms);
                std::fflush(stdout);
                std::_Exit(0);
            });
        return false;
    }
};

/// The median of five new processes, so that loading the libraries counts.
Times time_to_appear(const QString& settings_folder) {
    std::vector<Times> runs(5);
    qputenv("XDG_CONFIG_HOME", settings_folder.toLocal8Bit());
    for (Times& run : runs) {
        QProcess child;
        const double start = times_now().wall_ms;
        child.start(QCoreApplication::applicationFilePath(), {"--appear"});
        child.waitForFinished();
        const QByteArrayList answer = child.readAllStandardOutput().split(' ');
        if (answer.size() != 2)
            throw Error("The window did not appear.");
        run = {answer[0].toDouble() - start, answer[1].toDouble()};
    }
    std::ranges::sort(runs, {}, &Times::wall_ms);
    return runs[runs.size() / 2];
}

void train_while_turning_pages(testing::Desk& desk, const QString& method) {
    desk.go_to(OpenCase::Page::Models);
    desk.choose("method", method);
    QTest::mouseClick(&desk.the<QPushButton>("train"), Qt::LeftButton);
    const auto pages = int(CaseView::page_names().size());
    for (int turn = 0; !QTest::qWaitFor([&desk] { return desk.window().is_at_rest(); }, 300); ++turn)
        desk.the<QListWidget>("rail").setCurrentRow(turn % pages);
}

/// False if the window stalled.
bool work_case(const QString& corpus, const QStringList& methods) {
    testing::Desk desk;
    Laps laps;
    std::printf("the window appears\t%.0f\t0\t0\n", time_to_appear(desk.path("settings")).wall_ms);
    desk.new_case();
    laps.restart();
    desk.import(corpus + "/known.jsonl", "known");
    laps.finish("import, with its preview");
    desk.import(corpus + "/questioned.jsonl", "questioned");
    desk.trigger("close_case_action");
    laps.restart();
    desk.window().open_case(desk.path("case.ductus"));
    desk.settle();
    laps.finish("opening the case");
    train_while_turning_pages(desk, "ensemble");
    laps.finish("training `ensemble`, while pages are turned");
    desk.visit_every_view([&laps](const QString& view) { laps.finish(view); });

    desk.go_to(OpenCase::Page::Findings);
    for (int row = 1; const char* explainer : {"shap", "lime"}) {
        desk.click(explainer);
        laps.restart();
        desk.click_row("questioned_documents", row++);
        laps.finish(QString("selecting a document, %1").arg(explainer));
    }
    desk.go_to(OpenCase::Page::Explore);
    desk.open_tab("Concordance");
    desk.the<QLineEdit>("search_text").setText("the");
    laps.restart();
    desk.click("search");
    laps.finish("searching for a common word");
    desk.go_to(OpenCase::Page::Report);
    desk.open_tab("Findings");
    desk.the<QCheckBox>("report_all_documents").setChecked(false);
    desk.the<QListWidget>("report_documents").item(0)->setCheckState(Qt::Checked);
    desk.settle();
    laps.restart();
    desk.click_and_choose("export_report", desk.path("report.pdf"));
    laps.finish("exporting a report of one finding");
    desk.go_to(OpenCase::Page::Case);
    laps.restart();
    desk.click("check_case");
    laps.finish("checking the case");
    for (const QString& method : methods) {
        train_while_turning_pages(desk, method);
        laps.finish(QString("training `%1`, while pages are turned").arg(method));
    }
    return !laps.stalled();
}

QStringList sample_words() {
    QFile known(":/sample/known.jsonl");
    known.open(QIODevice::ReadOnly);
    QStringList words;
    while (!known.atEnd())
        words += QJsonDocument::fromJson(known.readLine())["text"].toString().simplified().split(u' ');
    return words;
}

/// The sample's known texts again and again, with every fifth word made new, as a long text has many rare words.
QByteArray long_text(const QString& id, const QString& between_paragraphs) {
    const QStringList source = sample_words();
    QRandomGenerator random(1);
    QString text;
    for (int word = 1; word <= 40'000; ++word) {
        if (word % 5 == 0)
            text += QChar(u'a' + random.bounded(26));
        text += source[random.bounded(int(source.size()))] + (word % 100 == 0 ? between_paragraphs : " ");
    }
    const QJsonObject fields{{"id", id}, {"role", "questioned"}, {"text", text + "needle"}};
    return QJsonDocument(fields).toJson(QJsonDocument::Compact) + '\n';
}

void read_through(testing::Desk& desk, const char* view) {
    QScrollBar& bar = *desk.the<QPlainTextEdit>(view).verticalScrollBar();
    for (int tenth = 1; tenth <= 10; ++tenth) {
        bar.setValue(bar.maximum() * tenth / 10);
        QTest::qWait(10);
    }
}

/// False if the window stalled.
bool work_long_texts() {
    testing::Desk desk;
    desk.click_and_choose("sample_case", desk.path("sample.ductus"));
    desk.import(desk.file("long.jsonl", long_text("long-paragraphs", "\n\n") + long_text("long-unbroken", " ")));
    train_while_turning_pages(desk, "ensemble");
    Laps laps;
    for (int row = 0; const QString id : {"long-paragraphs", "long-unbroken"}) {
        desk.go_to(OpenCase::Page::Exhibits);
        const auto place = int(desk.column("documents", "Document").indexOf(id));
        laps.restart();
        desk.click_row("documents", place);
        read_through(desk, "document_text");
        laps.finish(id + ": the reader");
        desk.go_to(OpenCase::Page::Findings);
        desk.click("shap");
        laps.restart();
        desk.click_row("questioned_documents", 3 + row);
        laps.finish(id + ": highlighting");
        read_through(desk, "questioned_text");
        laps.finish(id + ": scrolling the highlights");
        desk.click("what_if");
        QTest::qWait(400);
        laps.finish(id + ": opening what if");
        QTest::keyClicks(&desk.the<QPlainTextEdit>("scratch_text"), "so ", {}, 50);
        desk.settle();
        QTest::qWait(400);
        laps.finish(id + ": typing in what if");
        desk.click("leave_what_if");
        desk.go_to(OpenCase::Page::Explore);
        desk.open_tab("Concordance");
        desk.the<QLineEdit>("search_text").setText("needle");
        desk.click("search");
        laps.restart();
        desk.click_row("concordance", row++);
        laps.finish(id + ": the passage at its end");
        read_through(desk, "opened_text");
    }
    return !laps.stalled();
}

/// Messages of 5 to 25 words. Each person draws on one half of the sample's words.
QByteArray long_chat() {
    constexpr int messages = 33'400;
    constexpr int disputed_from = messages - 2000;
    const QStringList source = sample_words();
    const int half = int(source.size()) / 2;
    QRandomGenerator random(1);
    QByteArray lines;
    for (int number = 0; number < messages; ++number) {
        const int writer = random.bounded(2);
        QStringList words(random.bounded(5, 26));
        for (QString& word : words)
            word = source[writer * half + random.bounded(half)];
        const bool disputed = number >= disputed_from && writer == 0;
        const QString sender = writer == 0 ? "Ann" : "Bob";
        const QJsonObject fields{
            {"sender", sender},
            {disputed ? "claimed" : "author", sender},
            {"role", disputed ? "questioned" : "known"},
            {"date", QDateTime::fromSecsSinceEpoch(1'500'000'000 + 600 * number).toUTC().toString(Qt::ISODate)},
            {"text", words.join(u' ')}};
        lines += QJsonDocument(fields).toJson(QJsonDocument::Compact) + '\n';
    }
    return lines;
}

/// False if the window stalled.
bool work_chat() {
    testing::Desk desk;
    desk.new_case();
    const QString chat = desk.file("chat.jsonl", long_chat());
    Laps laps;
    laps.restart();
    desk.import(chat);
    laps.finish("import, with its preview");
    desk.open_tab("Conversation");
    laps.finish("the conversation");
    desk.click_row("messages", 3);
    laps.finish("selecting a message");
    desk.press(Qt::CTRL | Qt::Key_A);
    laps.finish("selecting all messages");
    desk.click_row("messages", 3);
    laps.restart();
    desk.click("make_questioned");
    laps.finish("making one questioned");
    desk.go_to(OpenCase::Page::Timeline);
    laps.finish("opening the timeline");
    desk.click("empty_action");
    laps.finish("weighing the messages");
    desk.visit_every_view([&laps](const QString& view) { laps.finish(view); });
    return !laps.stalled();
}

} // namespace

int main(int argc, char** argv) {
    if (argc < 2) {
        std::fputs("usage: window_speed CORPUS_FOLDER [METHOD]...\n", stderr);
        return 2;
    }
    if (std::string_view(argv[1]) == "--appear") {
        qAddPreRoutine([] { QCoreApplication::instance()->installEventFilter(new FirstPaint); });
        return run_window(argc, argv, {});
    }
    const QApplication application(argc, argv);
    const QStringList arguments = QApplication::arguments();
    bool smooth = false;
    const Outcome outcome = attempt([&] {
        smooth = arguments[1] == "--long"   ? work_long_texts()
                 : arguments[1] == "--chat" ? work_chat()
                                            : work_case(arguments[1], arguments.mid(2));
    });
    std::fputs(qPrintable(outcome.message), stderr);
    return smooth ? 0 : 1;
}

// usage: window_speed CORPUS_FOLDER
// How soon the window appears and a case opens, and the GUI thread's longest stall on each page and during training.
// The folder holds known.jsonl and questioned.jsonl. The status is 1 if a limit is missed by the clock.
#include "core/workflow/importing.h"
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

bool missed_a_limit = false;

void report(const QString& what, Times times, int limit_ms) {
    missed_a_limit = missed_a_limit || times.wall_ms > limit_ms;
    std::printf("%-44s %8.0f %8.0f %8d%s\n", qPrintable(what), times.wall_ms, times.cpu_ms, limit_ms,
                times.wall_ms > limit_ms ? "  missed" : "");
    std::fflush(stdout);
}

/// Reports the longest gap between two turns of the event loop while `action` runs.
void report_stall(const QString& what, const std::function<void()>& action) {
    Times longest;
    Times last = times_now();
    const auto beat = [&] {
        const Times gap = times_since(std::exchange(last, times_now()));
        longest = {std::max(longest.wall_ms, gap.wall_ms), std::max(longest.cpu_ms, gap.cpu_ms)};
    };
    QTimer heart;
    QObject::connect(&heart, &QTimer::timeout, beat);
    heart.start(1);
    action();
    QTest::qWait(30);
    beat();
    report("longest stall: " + what, longest, 100);
}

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

void measure(const QString& corpus) {
    testing::Desk desk;
    const QString path = desk.path("case.ductus");
    const auto workspace = Workspace::create(path);
    import_sources(*workspace, {corpus + "/known.jsonl"}, {.role = Role::Known}, {});
    import_sources(*workspace, {corpus + "/questioned.jsonl"}, {.role = Role::Questioned}, {});

    std::printf("%-44s %8s %8s %8s\n", "milliseconds", "clock", "GUI CPU", "limit");
    report("the window appears", time_to_appear(desk.path("settings")), 300);
    report_stall("opening the case", [&] {
        const Times start = times_now();
        desk.window().open_case(path);
        const auto is_shown = [&desk] {
            const auto* title = desk.window().findChild<QLabel*>("next_step_title");
            return title && !title->text().isEmpty();
        };
        if (!QTest::qWaitFor(is_shown, 60'000))
            throw Error("The case did not open: " + desk.message());
        report("the case opens", times_since(start), 1000);
        desk.settle();
    });

    const QStringList pages = CaseView::page_names();
    desk.go_to(OpenCase::Page::Models);
    report_stall("turning pages while training", [&] {
        QTest::mouseClick(&desk.the<QPushButton>("train"), Qt::LeftButton);
        for (int turn = 0; !desk.window().is_at_rest(); ++turn) {
            desk.the<QListWidget>("rail").setCurrentRow(turn % int(pages.size()));
            QTest::qWait(300);
        }
    });
    for (int page = 0; page < pages.size(); ++page)
        report_stall(pages[page], [&] { desk.go_to(OpenCase::Page(page)); });
    desk.go_to(OpenCase::Page::Findings);
    report_stall("selecting questioned documents", [&] {
        for (int row = 1; row < 3; ++row)
            desk.click_row("questioned_documents", row);
    });
}

} // namespace

int main(int argc, char** argv) {
    if (argc != 2) {
        std::fputs("usage: window_speed CORPUS_FOLDER\n", stderr);
        return 2;
    }
    if (std::string_view(argv[1]) == "--appear") {
        qAddPreRoutine([] { QCoreApplication::instance()->installEventFilter(new FirstPaint); });
        return run_window(argc, argv, {});
    }
    const QApplication application(argc, argv);
    const Outcome outcome = attempt([argv] { measure(QString::fromLocal8Bit(argv[1])); });
    std::fputs(qPrintable(outcome.message), stderr);
    return outcome.status != Outcome::Status::Done || missed_a_limit ? 1 : 0;
}

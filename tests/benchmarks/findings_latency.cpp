// Times the Findings page on a trained case, from a key press until the answer has been painted.
// Usage: findings_latency CASE [DOCUMENTS]. It works on a copy, so that no explanation is stored beforehand.
#include "ui/pages/findings/findings_page.h"
#include "ui/plots/figure_panel.h"
#include "ui/widgets/theme.h"

#include <QtTest>
#include <QtWidgets>

#include <cstdio>
#include <ctime>

using namespace ductus;

namespace {

class Stopwatch {
public:
    explicit Stopwatch(const char* name) : name_(name) {}

    void time(const std::function<void()>& action) {
        QElapsedTimer wall;
        wall.start();
        const std::clock_t start = std::clock();
        action();
        wall_.push_back(double(wall.nsecsElapsed()) / 1e6);
        processor_.push_back(1e3 * double(std::clock() - start) / CLOCKS_PER_SEC);
    }

    void print() {
        std::ranges::sort(wall_);
        std::ranges::sort(processor_);
        std::printf("| %s | %zu | %.0f | %.0f | %.0f |\n", name_, wall_.size(), wall_[wall_.size() / 2], wall_.back(),
                    processor_[processor_.size() / 2]);
    }

private:
    const char* name_;
    std::vector<double> wall_;
    std::vector<double> processor_;
};

class TimedPage {
public:
    explicit TimedPage(const QString& path) : case_(Workspace::open(path), jobs_), page_(case_) {
        page_.setStyleSheet(theme_style_sheet());
        page_.resize(1220, 690);
        page_.show();
        settle();
        if (!part<QWidget>("questioned_documents").isVisible())
            throw Error("The case needs a current model and questioned documents.");
    }

    bool explains_when_asked() { return part<QWidget>("compute_explanation").isVisible(); }

    void time_selection(const char* explainer, const char* name, int documents) {
        part<QPushButton>(explainer).click();
        settle();
        Stopwatch watch(name);
        for (int i = 0; i < documents; ++i)
            watch.time([this] { press("questioned_documents", Qt::Key_Down); });
        watch.print();
    }

    void time_typing() {
        part<QPushButton>("what_if").click();
        settle();
        Stopwatch watch("A what-if keystroke");
        for (const char letter : QByteArray("whilst the rain fell, we stayed indoors; "))
            watch.time([this, letter] { press("scratch_text", letter); });
        watch.print();
    }

    void time_slow_lime() {
        Stopwatch first("LIME's first estimate");
        Stopwatch whole("LIME with its stability and deletion curve");
        whole.time([&] {
            first.time([this] {
                part<QPushButton>("compute_explanation").click();
                wait_for([this] { return part<FigurePanel>("bars").figure() || jobs_.running().isEmpty(); });
            });
            part<QTabWidget>("plots").setCurrentWidget(&part<QWidget>("trust"));
            settle();
        });
        first.print();
        whole.print();
    }

private:
    template <class Widget>
    Widget& part(const char* name) {
        return *page_.findChild<Widget*>(name);
    }

    template <class Key>
    void press(const char* name, Key key) {
        QTest::keyClick(&part<QWidget>(name), key);
        settle();
    }

    static void wait_for(const std::function<bool()>& done) {
        while (!done())
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        // A plot is drawn in one turn of the event loop, and painted in the next.
        for (int turn = 0; turn < 2; ++turn)
            QCoreApplication::processEvents();
    }

    void settle() {
        wait_for([this] { return jobs_.running().isEmpty(); });
    }

    JobRunner jobs_;
    OpenCase case_;
    FindingsPage page_;
};

void time_case(const QString& path, int documents) {
    const QTemporaryDir folder;
    if (!QFile::copy(path, folder.filePath("copy.ductus")))
        throw Error("Usage: findings_latency CASE [DOCUMENTS]");
    TimedPage page(folder.filePath("copy.ductus"));
    std::puts("| Action | Times | Median ms | Longest ms | Median processor ms |\n|---|---|---|---|---|");
    if (page.explains_when_asked())
        return page.time_slow_lime();
    page.time_selection("shap", "Selecting a document, SHAP", documents);
    page.time_selection("lime", "Selecting a document, LIME", documents);
    page.time_typing();
}

} // namespace

int main(int argc, char** argv) {
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    apply_theme();
    const QStringList arguments = QApplication::arguments();
    const Outcome outcome =
        attempt([&] { time_case(arguments.value(1), std::max(arguments.value(2, "20").toInt(), 1)); });
    if (outcome.status != Outcome::Status::Done)
        std::fprintf(stderr, "%s\n", qPrintable(outcome.message));
    return outcome.status == Outcome::Status::Done ? 0 : 1;
}

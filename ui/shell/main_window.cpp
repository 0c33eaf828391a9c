#include "ui/shell/main_window.h"

#include "core/workflow/importing.h"
#include "ui/pages/exhibits/exhibits_page.h"
#include "ui/shell/case_view.h"
#include "ui/shell/job_tray.h"
#include "ui/shell/recent_cases.h"
#include "ui/shell/welcome_view.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/form_dialog.h"
#include "ui/widgets/theme.h"

#include <QApplication>
#include <QDropEvent>
#include <QFileInfo>
#include <QMenuBar>
#include <QScreen>
#include <QSettings>
#include <QStackedWidget>
#include <QTimer>
#include <QVBoxLayout>

namespace ductus {
namespace {

constexpr auto window_geometry_key = "window_geometry";

} // namespace

MainWindow::MainWindow() {
    setAcceptDrops(true);
    rebuilding_.setSingleShot(true);
    connect(&rebuilding_, &QTimer::timeout, this, &MainWindow::rebuild_when_idle);
    build();
    show_case(nullptr);
    if (!restoreGeometry(QSettings().value(window_geometry_key).toByteArray()))
        resize(QSize(1440, 900).boundedTo(screen()->availableSize()));
}

MainWindow::~MainWindow() {
    // The pages refer to `jobs_`, which would otherwise go first.
    delete takeCentralWidget();
}

bool MainWindow::is_at_rest() const {
    return jobs_.running().isEmpty() && !rebuilding_.isActive() && !memory_.is_restoring();
}

void MainWindow::build() {
    banner_ = new Banner;
    views_ = new QStackedWidget;
    welcome_ = new WelcomeView;
    tray_ = new JobTray(jobs_);
    banner_->setObjectName("window_banner");
    views_->addWidget(welcome_);
    setCentralWidget(new QWidget);
    QVBoxLayout* layout = flush_layout(centralWidget());
    layout->setSpacing(0);
    layout->addWidget(banner_);
    layout->addWidget(views_, 1);
    layout->addWidget(tray_);

    add_file_menu();
    add_edit_menu();
    add_view_menu();
    add_go_menu();
    add_help_menu();
    connect(welcome_, &WelcomeView::new_requested, this, [this] { new_case(); });
    connect(welcome_, &WelcomeView::open_requested, this, &MainWindow::choose_case);
    connect(welcome_, &WelcomeView::sample_requested, this, &MainWindow::create_sample);
    connect(welcome_, &WelcomeView::recent_chosen, this, &MainWindow::open_case);
}

void MainWindow::change_preferences(const std::function<void(Preferences&)>& change) {
    Preferences preferences = stored_preferences();
    change(preferences);
    store_preferences(preferences);
    if (!jobs_.running().isEmpty())
        banner_->show_notice(tr("The window will change as soon as the work in progress has finished."));
    rebuilding_.start(0);
}

void MainWindow::rebuild_when_idle() {
    // A page that has the focus may store what is typed in it on losing it.
    if (QWidget* focus = focusWidget(); focus && jobs_.running().isEmpty() && !QApplication::activeModalWidget())
        focus->clearFocus();
    // Jobs and dialogs belong to the pages, and would go with them.
    if (!jobs_.running().isEmpty() || QApplication::activeModalWidget() || QApplication::activePopupWidget()) {
        rebuilding_.start(100);
        return;
    }
    const std::shared_ptr<Workspace> workspace = case_view_ ? case_view_->workspace() : nullptr;
    const OpenCase::Page page = case_view_ ? case_view_->page() : OpenCase::Page::Case;
    memory_.carry_controls_over();
    case_view_ = nullptr;
    case_actions_.clear();
    delete takeCentralWidget();
    qDeleteAll(menuBar()->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    apply_preferences(stored_preferences());
    build();
    show_case(workspace);
    if (case_view_)
        case_view_->show_page(page);
}

void MainWindow::open_case(const QString& path) {
    if (!case_view_ || case_view_->path() != path)
        load_case(tr("Opening the case"), [path](const Progress&) { return Workspace::open(path); });
}

void MainWindow::new_case(const QStringList& to_import) {
    const QString path = ask_for_new_case(this, tr("New case"), tr("New case"));
    if (!path.isEmpty())
        load_case(
            tr("Creating the case"), [path](const Progress&) { return Workspace::create(path); }, to_import);
}

void MainWindow::choose_case() {
    if (const QString path = ask_for_case(this, tr("Open case")); !path.isEmpty())
        open_case(path);
}

void MainWindow::create_sample() {
    const QString path = ask_for_new_case(this, tr("Create the sample case"), tr("Sample case"));
    if (!path.isEmpty())
        load_case(tr("Creating the sample case"),
                  [path](const Progress& progress) { return create_sample_case(path, progress); });
}

void MainWindow::load_case(const QString& title, const Opener& opener, const QStringList& to_import) {
    const auto loaded = [this, to_import](std::shared_ptr<Workspace> workspace) {
        remember_case(workspace->path());
        memory_.forget_controls();
        show_case(std::move(workspace));
        if (!to_import.isEmpty())
            case_view_->turn_to_exhibits().import_paths(to_import);
    };
    after_jobs([=, this] { banner_->watch(loading_.replace(jobs_.run(this, title, opener, loaded))); });
}

void MainWindow::show_case(std::shared_ptr<Workspace> workspace) {
    delete std::exchange(case_view_, nullptr);
    if (workspace) {
        case_view_ = new CaseView(std::move(workspace), jobs_);
        connect(case_view_, &CaseView::last_edit_changed, this, &MainWindow::show_last_edit);
        views_->setCurrentIndex(views_->addWidget(case_view_));
    }
    for (QAction* action : std::as_const(case_actions_))
        action->setEnabled(case_view_ != nullptr);
    show_last_edit({});
    welcome_->set_recent(recent_cases());
    setWindowTitle(case_view_ ? QFileInfo(case_view_->path()).completeBaseName() : QString());
    tray_->set_status(case_view_ ? case_view_->path()
                                 : tr("Drop a case here to open it, or texts to start a new one."));
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    accept_dropped_files(*event);
}

void MainWindow::dropEvent(QDropEvent* event) {
    // The program that the files came from waits until this returns.
    QTimer::singleShot(0, this, [this, paths = accept_dropped_files(*event)] { take_dropped(paths); });
}

void MainWindow::take_dropped(const QStringList& paths) {
    if (paths.size() == 1 && has_case_suffix(paths.front()))
        open_case(paths.front());
    else if (case_view_)
        case_view_->turn_to_exhibits().import_paths(paths);
    else
        new_case(paths);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (may_close_ || jobs_.running().isEmpty()) {
        QSettings().setValue(window_geometry_key, saveGeometry());
        return;
    }
    event->ignore();
    after_jobs([this] {
        may_close_ = true;
        close();
    });
}

void MainWindow::after_jobs(const std::function<void()>& proceed) {
    if (jobs_.running().isEmpty()) {
        proceed();
    } else if (!std::exchange(waiting_for_jobs_, true)) {
        // Most jobs are over in a moment, and are not worth a question.
        QTimer::singleShot(400, this, [this, proceed] {
            waiting_for_jobs_ = false;
            if (jobs_.running().isEmpty())
                proceed();
            else
                ask_to_stop_jobs(proceed);
        });
    }
}

void MainWindow::ask_to_stop_jobs(const std::function<void()>& proceed) {
    QStringList titles;
    for (const Job* job : jobs_.running())
        titles.append(job->title());
    titles.removeDuplicates();
    auto* question = new FormDialog(
        this, tr("Stop the work in progress?"),
        tr("Still running: %1.\n\nIts result will be lost. Everything that has finished is already in the case file.")
            .arg(titles.join(QLatin1String("; "))),
        tr("Stop and close"));
    question->ask([this, proceed] {
        for (Job* job : jobs_.running())
            job->cancel();
        QTimer::singleShot(0, this, proceed);
    });
}

} // namespace ductus

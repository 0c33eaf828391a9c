#include "tests/ui/shell/desk.h"

#include "tests/ui/rest.h"
#include "ui/shell/case_view.h"
#include "ui/widgets/banner.h"

#include <QtTest>
#include <QtWidgets>

namespace ductus::testing {
namespace {

void desk_requires(bool condition, const QString& what) {
    if (!condition)
        throw Error("The test expected " + what);
}

} // namespace

Desk::Desk() {
    QCoreApplication::setOrganizationName("ductus");
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, folder_.path());
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    store_preferences({Theme::Light, false, "en"});
    apply_preferences(stored_preferences());
    window_ = std::make_unique<MainWindow>();
    window_->resize(1366, 700);
    window_->show();
}

Desk::~Desk() {
    window_.reset();
    apply_preferences({Theme::Light, false, "en"});
}

QString Desk::file(const QString& name, const QByteArray& bytes) const {
    QDir().mkpath(QFileInfo(path(name)).path());
    QFile written(path(name));
    desk_requires(written.open(QIODevice::WriteOnly) && written.write(bytes) == bytes.size(), "to write " + name);
    return path(name);
}

QWidget& Desk::front() {
    return QApplication::activeModalWidget() ? *QApplication::activeModalWidget() : *window_;
}

QWidget& Desk::visible(const char* name) {
    for (QWidget* widget : front().findChildren<QWidget*>(name))
        if (widget->isVisible())
            return *widget;
    throw Error(QString("The test expected to see \"%1\". The window says: %2").arg(name, message()));
}

QString Desk::message() {
    for (const Banner* banner : front().findChildren<Banner*>())
        if (banner->isVisible())
            return banner->text();
    return {};
}

QStringList Desk::column(const char* table, const QString& header) {
    const QAbstractItemModel& model = *the<QTableView>(table).model();
    QStringList cells;
    for (int column = 0; column < model.columnCount(); ++column)
        if (model.headerData(column, Qt::Horizontal) == header)
            for (int row = 0; row < model.rowCount(); ++row)
                cells.append(model.index(row, column).data().toString());
    return cells;
}

void Desk::settle() {
    wait_for_rest([this] { return window_->is_at_rest(); });
}

void Desk::click(const char* button) {
    auto& target = the<QAbstractButton>(button);
    desk_requires(target.isEnabled(), QString("\"%1\" to be enabled").arg(button));
    QTest::mouseClick(&target, Qt::LeftButton, {}, {8, target.height() / 2});
    settle();
}

void Desk::click_and_choose(const char* button, const QString& path) {
    answer_file_dialog(path, [this, button] { click(button); });
}

void Desk::answer_file_dialog(const QString& path, const std::function<void()>& open) {
    bool chosen = false;
    QTimer watch;
    QObject::connect(&watch, &QTimer::timeout, [&] {
        auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget());
        if (dialog && !std::exchange(chosen, true)) {
            dialog->findChild<QLineEdit*>("fileNameEdit")->setText(path);
            static_cast<QDialog*>(dialog)->accept();
        }
    });
    watch.start(10);
    open();
    desk_requires(QTest::qWaitFor([&chosen] { return chosen; }), "a file dialog");
    settle();
}

void Desk::type(const char* field, const QString& text) {
    auto& target = the<QLineEdit>(field);
    target.selectAll();
    QTest::keyClicks(&target, text);
    settle();
}

void Desk::choose(const char* list, const QString& key) {
    auto& target = the<QComboBox>(list);
    desk_requires(target.findData(key) >= 0, "the choice " + key);
    target.setCurrentIndex(target.findData(key));
    settle();
}

void Desk::click_row(const char* table, int row) {
    auto& view = the<QAbstractItemView>(table);
    const QModelIndex index = view.model()->index(row, 0);
    desk_requires(index.isValid(), QString("row %1 in \"%2\"").arg(row).arg(table));
    view.scrollTo(index);
    QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, view.visualRect(index).center());
    settle();
}

void Desk::open_tab(const QString& title) {
    for (QTabBar* bar : front().findChildren<QTabBar*>())
        for (int tab = 0; bar->isVisible() && tab < bar->count(); ++tab)
            if (bar->tabText(tab).startsWith(title))
                QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(tab).center());
    settle();
}

void Desk::go_to(OpenCase::Page page) {
    click_row("rail", int(page));
}

void Desk::visit_every_view(const std::function<void(const QString&)>& inspect) {
    const QStringList pages = CaseView::page_names();
    for (int page = 0; page < pages.size(); ++page) {
        go_to(OpenCase::Page(page));
        inspect(pages[page]);
        for (const QPointer<QTabBar> bar : window_->findChildren<QTabBar*>()) {
            for (int tab = 1; bar && bar->isVisible() && tab <= bar->count(); ++tab) {
                if (!bar->isTabVisible(tab % bar->count()))
                    continue;
                bar->setCurrentIndex(tab % bar->count());
                settle();
                if (tab < bar->count())
                    inspect(pages[page] + ", " + bar->tabText(tab));
            }
        }
    }
}

QStringList Desk::shared_menu_keys() {
    QList<QWidget*> menus{window_->menuBar()};
    for (QMenu* menu : window_->menuBar()->findChildren<QMenu*>())
        menus.append(menu);
    QStringList shared;
    QSet<QKeySequence> shortcuts;
    for (const QWidget* menu : menus) {
        QSet<QKeySequence> letters;
        for (const QAction* action : menu->actions()) {
            for (const auto& [taken, keys] :
                 {std::pair{&letters, QKeySequence::mnemonic(action->text())}, {&shortcuts, action->shortcut()}}) {
                if (!keys.isEmpty() && taken->contains(keys))
                    shared.append(action->text());
                taken->insert(keys);
            }
        }
    }
    return shared;
}

void Desk::trigger(const char* action) {
    auto* item = window_->findChild<QAction*>(action);
    desk_requires(item && item->isEnabled(), QString("the menu item \"%1\" to be enabled").arg(action));
    item->trigger();
    settle();
}

void Desk::press(QKeyCombination keys) {
    QWidget& window = front();
    window.activateWindow();
    desk_requires(QTest::qWaitForWindowActive(&window), "the window to be active");
    QTest::keyClick(window.focusWidget() ? window.focusWidget() : &window, keys.key(), keys.keyboardModifiers());
    settle();
}

void Desk::drop(const QString& path) {
    QMimeData files;
    files.setUrls({QUrl::fromLocalFile(path)});
    // With Shift held, as here, a file manager proposes to move the files.
    const Qt::DropActions actions = Qt::MoveAction | Qt::CopyAction;
    QDragEnterEvent enter({5, 5}, actions, &files, Qt::LeftButton, Qt::ShiftModifier);
    QApplication::sendEvent(window_.get(), &enter);
    QDropEvent release({5, 5}, actions, &files, Qt::LeftButton, Qt::ShiftModifier);
    QApplication::sendEvent(window_.get(), &release);
    desk_requires(release.isAccepted() && release.dropAction() == Qt::CopyAction, "the drop to be taken as a copy");
    settle();
}

void Desk::wait_for_preview() {
    const auto& summary = the<QLabel>("preview_summary");
    desk_requires(QTest::qWaitFor([&summary] { return !summary.text().startsWith("Nothing is stored"); }, 600'000),
                  "a preview");
}

void Desk::new_case() {
    click_and_choose("new_case", path("case"));
}

void Desk::import(const QString& path, const QString& role) {
    go_to(OpenCase::Page::Exhibits);
    click("import");
    click_and_choose("add_files", path);
    if (!role.isEmpty())
        choose("import_role", role);
    wait_for_preview();
    click("accept");
}

} // namespace ductus::testing

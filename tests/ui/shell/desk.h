#pragma once

#include "ui/jobs/open_case.h"
#include "ui/shell/main_window.h"

#include <QTemporaryDir>

namespace ductus::testing {

/// The real window and a folder of its own, worked as a user would: only through what is visible and enabled.
/// Every action waits for the jobs that it starts.
class Desk {
public:
    Desk();
    ~Desk();

    MainWindow& window() { return *window_; }
    QString path(const QString& name) const { return folder_.filePath(name); }
    /// Writes a file and returns its path.
    QString file(const QString& name, const QByteArray& bytes) const;

    /// In the dialog in front, if there is one. Throws if none of that name is visible.
    template <class Widget>
    Widget& the(const char* name) {
        return dynamic_cast<Widget&>(visible(name));
    }
    /// What the visible banner says.
    QString message();
    QStringList column(const char* table, const QString& header);

    void settle();
    void click(const char* button);
    /// Clicks, and answers the file dialog that opens with `path`.
    void click_and_choose(const char* button, const QString& path);
    void answer_file_dialog(const QString& path, const std::function<void()>& open);
    void type(const char* field, const QString& text);
    void choose(const char* list, const QString& key);
    void click_row(const char* table, int row);
    void open_tab(const QString& title);
    void go_to(OpenCase::Page page);
    /// Turns to each page and each of its tabs, and passes its name. It ends on the last page.
    void visit_every_view(const std::function<void(const QString&)>& inspect);
    /// The menu items whose letter or shortcut an earlier one has too.
    QStringList shared_menu_keys();
    /// Chooses the menu item of that name.
    void trigger(const char* action);
    /// In the control that has the focus.
    void press(QKeyCombination keys);
    void drop(const QString& path);
    void wait_for_preview();

    void new_case();
    /// With no `role`, as the file states.
    void import(const QString& path, const QString& role = {});

private:
    QWidget& front();
    QWidget& visible(const char* name);

    QTemporaryDir folder_;
    std::unique_ptr<MainWindow> window_;
};

} // namespace ductus::testing

#include "ui/pages/case/case_page.h"
#include "ui/pages/exhibits/case_editor.h"
#include "ui/pages/exhibits/exhibits_page.h"
#include "ui/pages/findings/findings_page.h"
#include "ui/shell/case_view.h"
#include "ui/shell/main_window.h"
#include "ui/shell/recent_cases.h"
#include "ui/shell/welcome_view.h"
#include "ui/widgets/labels.h"

#include <QMenuBar>
#include <QMessageBox>

namespace ductus {

void MainWindow::add_file_menu() {
    QMenu& file = *menuBar()->addMenu(tr("&File"));
    file.addAction(tr("&New Case…"), QKeySequence::New, this, [this] { new_case(); });
    file.addAction(tr("&Open Case…"), QKeySequence::Open, this, &MainWindow::choose_case);
    QMenu* recent = file.addMenu(tr("Open &Recent"));
    connect(recent, &QMenu::aboutToShow, this, [this, recent] { fill_recent_menu(*recent); });
    file.addAction(tr("Create the &Sample Case…"), this, &MainWindow::create_sample);
    file.addSeparator();
    add_case_action(file, tr("&Import…"), "import_action", tr("Ctrl+I"),
                    [](CaseView& view) { view.turn_to_exhibits().import_paths({}); });
    add_case_action(file, tr("Import a &Transcription…"), "transcription_action", {},
                    [](CaseView& view) { view.turn_to_exhibits().editor().import_transcribed_scan(); });
    add_case_action(file, tr("Import a Reference &Population…"), "population_action", {},
                    [](CaseView& view) { view.turn_to_exhibits().editor().import_population(); });
    add_case_action(file, tr("&Export PDF…"), "export_pdf_action", tr("Ctrl+E"),
                    [](CaseView& view) { view.turn_to_findings().export_pdf(); });
    file.addSeparator();
    add_case_action(file, tr("&Close Case"), "close_case_action", tr("Ctrl+W"),
                    [this](CaseView&) { after_jobs([this] { show_case(nullptr); }); });
    file.addAction(tr("&Quit"), tr("Ctrl+Q"), this, &QWidget::close);
}

void MainWindow::add_case_menus() {
    QMenu& edit = *menuBar()->addMenu(tr("&Edit"));
    undo_ = add_case_action(edit, {}, "undo_action", QKeySequence::Undo,
                            [](CaseView& view) { view.turn_to_exhibits().editor().undo(); });
    edit.addSeparator();
    add_case_action(edit, tr("&Find Documents"), "find_action", QKeySequence::Find,
                    [](CaseView& view) { view.turn_to_exhibits().find(); });
    add_case_action(edit, tr("Exclude a &Template's Wording…"), "template_action", {},
                    [](CaseView& view) { view.turn_to_exhibits().editor().exclude_wording(); });
    edit.addSeparator();
    add_case_action(edit, tr("Case &Details…"), "details_action", {},
                    [](CaseView& view) { view.turn_to_case().edit_details(); });

    QMenu& go = *menuBar()->addMenu(tr("&Go"));
    const QStringList names = CaseView::page_names();
    for (int page = 0; page < names.size(); ++page)
        add_case_action(go, names[page], "page_action", tr("Ctrl+%1").arg(page + 1),
                        [page](CaseView& view) { view.show_page(OpenCase::Page(page)); });
}

void MainWindow::add_help_menu() {
    QMenu& help = *menuBar()->addMenu(tr("&Help"));
    help.addAction(tr("&About Ductus"), this, [this] {
        QMessageBox::about(this, tr("About Ductus"),
                           tr("Ductus %1, a workbench for forensic authorship analysis.\n\nFree software under the GNU "
                              "General Public License, version 3 or later, with no warranty. It never opens a network "
                              "connection.")
                               .arg(DUCTUS_VERSION));
    });
    help.addAction(tr("About &Qt"), this, [this] { QMessageBox::aboutQt(this); });
}

void MainWindow::fill_recent_menu(QMenu& menu) {
    menu.clear();
    const QStringList paths = recent_cases();
    for (const QString& path : paths)
        menu.addAction(without_mnemonic(path), this, [this, path] { open_case(path); });
    menu.addSeparator();
    QAction* forget = menu.addAction(tr("&Clear This List"), this, [this] {
        forget_recent_cases();
        welcome_->set_recent({});
    });
    forget->setEnabled(!paths.isEmpty());
}

QAction* MainWindow::add_case_action(QMenu& menu, const QString& text, const char* name, const QKeySequence& keys,
                                     const std::function<void(CaseView&)>& act) {
    QAction* action = menu.addAction(text, keys, this, [this, act] { act(*case_view_); });
    action->setObjectName(QLatin1String(name));
    case_actions_.append(action);
    return action;
}

void MainWindow::show_last_edit(const QString& description) {
    const QString brief = fontMetrics().elidedText(description, Qt::ElideRight, 400);
    undo_->setText(brief.isEmpty() ? tr("&Undo") : tr("&Undo: %1").arg(without_mnemonic(brief)));
    undo_->setEnabled(!description.isEmpty());
}

} // namespace ductus

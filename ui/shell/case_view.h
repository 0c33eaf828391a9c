#pragma once

#include "ui/jobs/open_case.h"

#include <QWidget>

class QListWidget;
class QStackedWidget;

namespace ductus {

class CasePage;
class ExhibitsPage;
class FindingsPage;
struct WorkshopSession;

/// One open case: the rail and its pages.
class CaseView : public QWidget {
    Q_OBJECT

public:
    CaseView(std::shared_ptr<Workspace> workspace, JobRunner& jobs, WorkshopSession& workshop,
             QWidget* parent = nullptr);
    ~CaseView() override;

    /// In the order of OpenCase::Page.
    static QStringList page_names();

    const QString& path() const { return case_.workspace()->path(); }
    const std::shared_ptr<Workspace>& workspace() const { return case_.workspace(); }
    OpenCase::Page page() const;
    void show_page(OpenCase::Page page);
    /// From the page to the rail, or back.
    void switch_focus();

    // Each brings its page to the front, so that what happens next can be seen.
    CasePage& turn_to_case();
    ExhibitsPage& turn_to_exhibits();
    FindingsPage& turn_to_findings();

signals:
    /// Empty if there is nothing to undo.
    void last_edit_changed(const QString& description);

private:
    OpenCase case_;
    QListWidget* rail_;
    QStackedWidget* pages_;
    CasePage* case_page_;
    ExhibitsPage* exhibits_page_;
    FindingsPage* findings_page_;
};

} // namespace ductus

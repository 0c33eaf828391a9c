#pragma once

#include "ui/jobs/latest_job.h"
#include "ui/jobs/open_case.h"
#include "ui/pages/explore/explore_tab.h"

#include <QWidget>

class QStackedWidget;
class QTabWidget;

namespace ductus {

class EmptyState;

/// Views of the texts that draw no conclusion. It reads the case, and makes each view, only once that is shown.
class ExplorePage : public QWidget {
    Q_OBJECT

public:
    explicit ExplorePage(OpenCase& open_case, QWidget* parent = nullptr);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void invalidate();
    void show_material(const Explorable& material);
    void fill_present_tab();

    OpenCase& case_;
    QStackedWidget* stack_;
    EmptyState* empty_;
    QTabWidget* tabs_;
    LatestJob loading_;
    Explorable material_;
    bool outdated_ = true;
};

} // namespace ductus

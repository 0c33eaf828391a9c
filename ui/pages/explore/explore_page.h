#pragma once

#include "ui/jobs/latest_job.h"
#include "ui/jobs/open_case.h"

#include <QWidget>

class QStackedWidget;
class QTabWidget;

namespace ductus {

class EmptyState;
struct Explorable;

/// Views of the texts that draw no conclusion. It makes them, and reads the case, only once it is shown.
class ExplorePage : public QWidget {
    Q_OBJECT

public:
    explicit ExplorePage(OpenCase& open_case, QWidget* parent = nullptr);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void invalidate();
    void show_material(const Explorable& material);

    OpenCase& case_;
    QStackedWidget* stack_;
    EmptyState* empty_;
    QTabWidget* tabs_;
    LatestJob loading_;
    int loads_ = 0;
    bool outdated_ = true;
    /// The empty state's button then tries again, and does not import.
    bool has_failed_ = false;
};

} // namespace ductus

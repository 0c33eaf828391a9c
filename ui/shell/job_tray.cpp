#include "ui/shell/job_tray.h"

#include "ui/widgets/job_view.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layout.h"

#include <QVBoxLayout>

namespace ductus {

JobTray::JobTray(JobRunner& jobs, QWidget* parent) : QFrame(parent), status_(muted_label()) {
    named(this, "job_tray", tr("Running jobs"));
    setStyleSheet(QStringLiteral("#job_tray { background: %1; border-top: 1px solid %2; }")
                      .arg(colours::paper.name(), colours::line.name()));
    // The status is as tall as a job, so the page does not jump when one takes its place.
    const int row_height = fontMetrics().height() + 6;
    status_->setWordWrap(false);
    status_->setFixedHeight(row_height);
    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins(spacing::wide, 3, spacing::wide, 3);
    rows->setSpacing(3);
    rows->addWidget(status_);

    connect(&jobs, &JobRunner::started, this, [this, rows, row_height](Job* job) {
        auto* view = new JobView(job, this);
        view->setFixedHeight(row_height);
        rows->addWidget(view);
        connect(view, &JobView::appeared, this, [this, view] {
            ++jobs_shown_;
            status_->hide();
            connect(view, &QObject::destroyed, status_, [this] { status_->setVisible(--jobs_shown_ == 0); });
        });
    });
}

void JobTray::set_status(const QString& text) {
    status_->setText(text);
}

} // namespace ductus

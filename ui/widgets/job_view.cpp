#include "ui/widgets/job_view.h"

#include "ui/widgets/labels.h"
#include "ui/widgets/layout.h"

#include <QHBoxLayout>
#include <QProgressBar>
#include <QPushButton>

#include <cmath>

namespace ductus {
namespace {

constexpr int job_appears_ms = 400;
constexpr int job_readable_ms = 500;
constexpr int job_bar_steps = 1000;

} // namespace

QString time_left_text(double seconds_spent, double fraction_done) {
    if (seconds_spent < 2 || fraction_done < 0.02)
        return {};
    const double left = seconds_spent * (1 - fraction_done) / fraction_done;
    if (left < 5)
        return JobView::tr("a few seconds left");
    if (left < 90)
        return JobView::tr("about %1 s left").arg(5 * std::lround(left / 5));
    return JobView::tr("about %1 min left").arg(std::lround(left / 60));
}

JobView::JobView(Job* job, QWidget* parent)
    : QWidget(parent), job_(job), title_(plain_label(job->title())), time_left_(muted_label()),
      bar_(named(new QProgressBar, "job_progress", job->title())), cancel_(make_button(tr("Cancel"), "cancel_job")) {
    bar_->setTextVisible(false);
    bar_->setFixedWidth(200);
    time_left_->setFixedWidth(20 * fontMetrics().averageCharWidth());
    cancel_->setAccessibleName(tr("Cancel: %1").arg(job->title()));
    cancel_->setAutoDefault(false);
    flush_layout(this)->addLayout(row_of({title_, nullptr, bar_, time_left_, cancel_}));
    hide();

    connect(job, &Job::stage_changed, this, [this, job](const QString& stage) {
        title_->setText(stage == job->title() ? stage : tr("%1 — %2").arg(job->title(), stage));
    });
    connect(job, &Job::ended, this, &JobView::finish);
    connect(cancel_, &QPushButton::clicked, job, [this, job] {
        job->cancel();
        cancel_->setEnabled(false);
    });
    connect(&ticks_, &QTimer::timeout, this, &JobView::refresh);
    clock_.start();
    ticks_.start(100);
}

void JobView::refresh() {
    if (!job_ || clock_.elapsed() < job_appears_ms)
        return;
    const double fraction = job_->fraction();
    // A maximum of 0 makes the bar say only "busy".
    bar_->setMaximum(fraction > 0 ? job_bar_steps : 0);
    bar_->setValue(int(fraction * job_bar_steps));
    time_left_->setText(cancel_->isEnabled() ? time_left_text(clock_.elapsed() / 1000.0, fraction) : tr("stopping…"));
    if (isHidden()) {
        show();
        emit appeared();
    }
}

void JobView::finish(const Outcome& outcome) {
    ticks_.stop();
    cancel_->setEnabled(false);
    time_left_->clear();
    bar_->setMaximum(job_bar_steps);
    if (outcome.status == Outcome::Status::Done)
        bar_->setValue(job_bar_steps);
    const qint64 linger = isHidden() ? 0 : job_appears_ms + job_readable_ms - clock_.elapsed();
    QTimer::singleShot(int(std::max<qint64>(linger, 0)), this, &QObject::deleteLater);
}

} // namespace ductus

#pragma once

#include "ui/jobs/job_runner.h"

#include <QElapsedTimer>
#include <QPointer>
#include <QTimer>
#include <QWidget>

class QLabel;
class QProgressBar;
class QPushButton;

namespace ductus {

/// The time left if the work goes on at its pace so far; empty while it is too early to tell.
QString time_left_text(double seconds_spent, double fraction_done);

/// One job's stage, progress, time left and Cancel. So that nothing flickers, it appears only once the job has run for
/// a moment, and then stays long enough to be read. It deletes itself afterwards.
class JobView : public QWidget {
    Q_OBJECT

public:
    JobView(Job* job, QWidget* parent);

signals:
    void appeared();

private:
    void refresh();
    void finish(const Outcome& outcome);

    QPointer<Job> job_;
    QLabel* title_;
    QLabel* time_left_;
    QProgressBar* bar_;
    QPushButton* cancel_;
    QElapsedTimer clock_;
    QTimer ticks_;
};

} // namespace ductus

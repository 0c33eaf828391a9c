#include "ui/jobs/job_runner.h"

namespace ductus {

JobRunner::JobRunner(QObject* parent) : QObject(parent) {
    // More threads than cores, so that a quick query never queues behind a long training.
    pool_.setMaxThreadCount(8);
}

JobRunner::~JobRunner() {
    for (Job* job : std::as_const(running_))
        job->cancel();
    pool_.waitForDone();
}

Job* JobRunner::start(QObject* owner, const QString& title, std::function<void(const Progress&)> work,
                      std::function<void()> done) {
    auto* job = new Job(this);
    job->title_ = title;
    job->state_.on_stage = [job](const QString& stage) {
        QMetaObject::invokeMethod(
            job, [job, stage] { emit job->stage_changed(stage); }, Qt::QueuedConnection);
    };
    connect(owner, &QObject::destroyed, job, &Job::cancel);
    job->done_ = std::move(done);
    running_.append(job);
    emit started(job);
    pool_.start([this, job, work = std::move(work)] {
        const Progress progress(job->state_);
        const Outcome outcome = attempt([&] {
            progress.check();
            work(progress);
        });
        const auto end = [this, job, outcome] {
            running_.removeOne(job);
            // Showing a large result can run out of memory too, and no exception may reach the event loop.
            const bool is_wanted = outcome.status == Outcome::Status::Done && !job->state_.cancelled;
            emit job->ended(is_wanted ? attempt(job->done_) : outcome);
            job->deleteLater();
        };
        QMetaObject::invokeMethod(job, end, Qt::QueuedConnection);
    });
    return job;
}

} // namespace ductus

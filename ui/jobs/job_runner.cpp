#include "ui/jobs/job_runner.h"

#include "core/base/thread_order.h"
#include "ui/jobs/call_box.h"

#ifdef Q_OS_LINUX
#include <sys/resource.h>
#include <unistd.h>
#endif

namespace ductus {
namespace {

// On Linux, Qt's thread priorities have no effect. There each thread has a niceness, which those that it starts
// inherit.
void give_way_to_the_window() {
#ifdef Q_OS_LINUX
    setpriority(PRIO_PROCESS, gettid(), 10);
#endif
}

/// Does what QThreadPool::start would with a lambda, but declares each hand-over before anything handed over is read.
class WorkerTask : public QRunnable {
public:
    static void start(QThreadPool& pool, std::function<void()> work) {
        auto* task = new WorkerTask;
        task->pool_ = &pool;
        task->work_ = std::move(work);
        handing_over(task);
        pool.start(task);
    }

private:
    void run() override {
        taking_over(this);
        give_way_to_the_window();
        std::exchange(work_, {})();
        handing_over(pool_);
    }

    QThreadPool* pool_ = nullptr;
    std::function<void()> work_;
};

} // namespace

JobRunner::JobRunner(QObject* parent) : QObject(parent) {
    // More threads than cores, so that a quick query never queues behind a long training.
    pool_.setMaxThreadCount(8);
    pool_.setThreadPriority(QThread::LowPriority);
}

JobRunner::~JobRunner() {
    for (Job* job : std::as_const(running_))
        job->cancel();
    pool_.waitForDone();
    taking_over(&pool_);
}

Job* JobRunner::start(QObject* owner, const QString& title, std::function<void(const Progress&)> work,
                      std::function<void()> done) {
    auto* job = new Job(this);
    job->title_ = title;
    auto* calls = new CallBox(job);
    job->state_.on_stage = [job, calls](const QString& stage) {
        calls->post([job, stage] { emit job->stage_changed(stage); });
    };
    connect(owner, &QObject::destroyed, job, &Job::cancel);
    job->done_ = std::move(done);
    running_.append(job);
    emit started(job);
    WorkerTask::start(pool_, [this, job, calls, work = std::move(work)] {
        const Progress progress(job->state_);
        const Outcome outcome = attempt([&] {
            progress.check();
            work(progress);
        });
        calls->post([this, job, outcome] {
            running_.removeOne(job);
            // Showing a large result can run out of memory too, and no exception may reach the event loop.
            const bool is_done = outcome.status == Outcome::Status::Done;
            const bool is_wanted = is_done && !job->state_.cancelled;
            const Outcome ending = is_wanted ? attempt(job->done_) : outcome;
            if (ending.status != Outcome::Status::Done) {
                emit job->came_to_nothing(ending);
            } else if (!is_wanted) {
                emit job->came_to_nothing({Outcome::Status::Cancelled, {}});
            }
            emit job->ended(ending);
            job->deleteLater();
        });
    });
    return job;
}

} // namespace ductus

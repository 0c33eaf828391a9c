#pragma once

#include "core/base/progress.h"

#include <QObject>
#include <QThreadPool>

#include <memory>
#include <optional>
#include <type_traits>

namespace ductus {

/// Work on a worker thread. The object itself lives on the GUI thread, and deletes itself once it has ended.
class Job : public QObject {
    Q_OBJECT

public:
    const QString& title() const { return title_; }
    double fraction() const { return state_.fraction; }
    /// Its result, if it still gets one, is dropped.
    void cancel() { state_.cancelled = true; }

signals:
    void stage_changed(const QString& stage);
    /// It has failed or was cancelled, so nothing was done with a result. `ended` follows.
    void came_to_nothing(const ductus::Outcome& outcome);
    /// A job that was cancelled too late to stop its work ends as done, though its result is dropped.
    void ended(const ductus::Outcome& outcome);

private:
    friend class JobRunner;
    using QObject::QObject;

    QString title_;
    Progress::State state_;
    std::function<void()> done_;
};

/// Runs jobs for the GUI thread, which alone may call it. Destroying it cancels the jobs and waits for them.
class JobRunner : public QObject {
    Q_OBJECT

public:
    explicit JobRunner(QObject* parent = nullptr);
    ~JobRunner() override;

    /// Calls `work(const Progress&)` on a worker, then `done(result)` on the GUI thread, unless the job failed or was
    /// cancelled. Destroying `owner` cancels it. `work` must hold copies, not references to widgets. Connect to the
    /// job's `ended` to show a failure.
    template <class Work, class Done>
    Job* run(QObject* owner, const QString& title, Work work, Done done) {
        using Value = std::invoke_result_t<Work, const Progress&>;
        if constexpr (std::is_void_v<Value>) {
            return start(owner, title, std::move(work), std::move(done));
        } else {
            auto value = std::make_shared<std::optional<Value>>();
            return start(
                owner, title, [value, work = std::move(work)](const Progress& progress) { *value = work(progress); },
                [value, done = std::move(done)] { done(std::move(**value)); });
        }
    }

    QList<Job*> running() const { return running_; }

signals:
    void started(ductus::Job* job);

private:
    Job* start(QObject* owner, const QString& title, std::function<void(const Progress&)> work,
               std::function<void()> done);

    QThreadPool pool_;
    QList<Job*> running_;
};

} // namespace ductus

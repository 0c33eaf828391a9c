#pragma once

#include "ui/jobs/job_runner.h"

#include <QPointer>

namespace ductus {

/// Lets the newest of a series of requests win.
class LatestJob {
public:
    /// Cancels the job before it. Returns `job`.
    Job* replace(Job* job) {
        cancel();
        job_ = job;
        return job;
    }

    void cancel() {
        if (job_)
            job_->cancel();
    }

private:
    QPointer<Job> job_;
};

} // namespace ductus

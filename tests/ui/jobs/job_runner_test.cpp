#include "tests/support/test.h"
#include "ui/jobs/latest_job.h"
#include "ui/shell/job_tray.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/job_view.h"

#include <QPushButton>

using namespace ductus;

namespace {

void work_until_cancelled(const Progress& progress) {
    while (true) {
        progress.check();
        QThread::msleep(1);
    }
}

/// Waits for the job to end; none if it does not.
std::optional<Outcome::Status> ending_of(Job* job) {
    std::optional<Outcome::Status> status;
    const QObject listener;
    QObject::connect(job, &Job::ended, &listener, [&status](const Outcome& outcome) { status = outcome.status; });
    return QTest::qWaitFor([&status] { return status.has_value(); }, 60'000) ? status : std::nullopt;
}

} // namespace

class JobRunnerTest : public QObject {
    Q_OBJECT

private slots:
    void work_runs_on_a_worker_and_its_result_arrives_on_the_gui_thread() {
        JobRunner jobs;
        QThread* worked_on = nullptr;
        QThread* delivered_on = nullptr;
        Job* job = jobs.run(
            this, "job", [](const Progress&) { return QThread::currentThread(); },
            [&](QThread* worker) {
                worked_on = worker;
                delivered_on = QThread::currentThread();
            });
        QVERIFY(ending_of(job) == Outcome::Status::Done);
        QVERIFY(worked_on && worked_on != thread());
        QCOMPARE(delivered_on, thread());
        QVERIFY(jobs.running().isEmpty());
    }

    void only_the_newest_request_says_that_it_came_to_nothing() {
        JobRunner jobs;
        LatestJob latest;
        QStringList heard;
        const auto request = [&](const QString& name) {
            return latest.replace(jobs.run(
                                      this, name, [](const Progress&) {}, [&heard] { heard.append("result"); }),
                                  [&heard, name](const Outcome& outcome) {
                                      heard.append(outcome.status == Outcome::Status::Cancelled ? name : "failure");
                                  });
        };
        request("replaced");
        // Whether or not its work has ended by now.
        request("newest")->cancel();
        QTRY_VERIFY(jobs.running().isEmpty());
        QCOMPARE(heard, QStringList{"newest"});
    }

    void a_cancelled_job_is_neither_a_success_nor_a_failure() {
        JobRunner jobs;
        Banner banner;
        bool delivered = false;
        Job* job = banner.watch(jobs.run(this, "job", work_until_cancelled, [&] { delivered = true; }));
        job->cancel();
        QVERIFY(ending_of(job) == Outcome::Status::Cancelled);
        QVERIFY(!delivered);
        QCOMPARE(banner.text(), "");
    }

    void a_failure_shows_its_cause_and_delivers_nothing() {
        JobRunner jobs;
        Banner banner;
        bool delivered = false;
        Job* job = banner.watch(jobs.run(
            this, "job", [](const Progress&) { throw Error("The disk is full."); }, [&] { delivered = true; }));
        QVERIFY(ending_of(job) == Outcome::Status::Failed);
        QVERIFY(!delivered);
        QCOMPARE(banner.text(), "The disk is full.");
    }

    void destroying_the_owner_cancels_the_job() {
        JobRunner jobs;
        auto owner = std::make_unique<QObject>();
        Job* job = jobs.run(owner.get(), "job", work_until_cancelled, [] {});
        owner.reset();
        QVERIFY(ending_of(job) == Outcome::Status::Cancelled);
    }

    void destroying_the_runner_waits_for_its_jobs() {
        QSemaphore begun;
        std::atomic<bool> unwound = false;
        {
            JobRunner jobs;
            const auto work = [&](const Progress& progress) {
                const auto note = qScopeGuard([&] { unwound = true; });
                begun.release();
                work_until_cancelled(progress);
            };
            jobs.run(this, "job", work, [] {});
            begun.acquire();
        }
        QVERIFY(unwound);
    }

    void the_newest_request_wins_even_if_an_older_one_has_finished_its_work() {
        JobRunner jobs;
        LatestJob latest;
        QSemaphore worked;
        QList<int> delivered;
        for (const int request : {1, 2, 3}) {
            const auto work = [&worked, request](const Progress&) {
                worked.release();
                return request;
            };
            latest.replace(jobs.run(this, "job", work, [&](int result) { delivered.append(result); }));
            worked.acquire();
        }
        QTRY_VERIFY(jobs.running().isEmpty());
        QCOMPARE(delivered, QList<int>{3});
    }

    void the_tray_shows_a_job_only_once_it_lasts_and_can_cancel_it() {
        JobRunner jobs;
        JobTray tray(jobs);
        tray.show();
        Job* job = jobs.run(this, "job", work_until_cancelled, [] {});
        auto* cancel = tray.findChild<QPushButton*>("cancel_job");
        QVERIFY(!cancel->isVisible());
        QTRY_VERIFY(cancel->isVisible());
        QTest::mouseClick(cancel, Qt::LeftButton);
        QVERIFY(ending_of(job) == Outcome::Status::Cancelled);
        QTRY_VERIFY(!tray.findChild<JobView*>());
    }

    void time_left_assumes_the_pace_so_far() {
        QCOMPARE(time_left_text(10, 0.25), "about 30 s left");
        QCOMPARE(time_left_text(60, 0.2), "about 4 min left");
        QCOMPARE(time_left_text(10, 0), "");
    }
};

DUCTUS_TEST(JobRunnerTest)
#include "job_runner_test.moc"

#pragma once

#include "ui/jobs/latest_job.h"

#include <QWidget>

class QStackedWidget;

namespace ductus {

class Banner;
class LessonView;
struct Lesson;
struct WorkshopSession;

/// The list of lessons, or one of them. It is given no case, so it cannot touch one.
class WorkshopPage : public QWidget {
    Q_OBJECT

public:
    WorkshopPage(WorkshopSession& session, JobRunner& jobs, QWidget* parent = nullptr);

    /// Where no rail leads away from the page. Call it before the page is shown.
    void offer_closing() { can_close_ = true; }

signals:
    void closed();

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* make_lesson_list();
    QWidget* make_lesson_card(int number, const Lesson& lesson);
    void open_lesson(const QString& name);
    void choose_lesson_file();
    void save_lesson_file(const QString& name);
    void show_session();

    WorkshopSession& session_;
    JobRunner& jobs_;
    LatestJob opening_;
    Banner* banner_;
    QStackedWidget* views_;
    LessonView* lesson_ = nullptr;
    bool can_close_ = false;
};

} // namespace ductus

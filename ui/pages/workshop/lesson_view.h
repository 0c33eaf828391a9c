#pragma once

#include "ui/pages/workshop/workshop_session.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace ductus {

class JobRunner;
class StepStage;

/// The session's lesson: each step's words beside its live figures.
class LessonView : public QWidget {
    Q_OBJECT

public:
    LessonView(WorkshopSession& session, JobRunner& jobs, QWidget* parent = nullptr);

    /// False once another view has moved the session on.
    bool is_current() const { return lesson_ == session_.lesson && step_ == session_.step; }

signals:
    void finished();

private:
    QWidget* make_script();
    void go_to(int step);
    void show_step();
    void show_notes();

    WorkshopSession& session_;
    std::shared_ptr<const Lesson> lesson_;
    int step_ = 0;
    QLabel* place_;
    QPushButton* back_;
    QPushButton* next_;
    QLabel* title_;
    QLabel* text_;
    QLabel* question_title_;
    QLabel* question_;
    QPushButton* notes_button_;
    QLabel* notes_;
    StepStage* stage_;
};

} // namespace ductus

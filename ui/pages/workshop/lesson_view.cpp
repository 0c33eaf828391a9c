#include "ui/pages/workshop/lesson_view.h"

#include "ui/pages/workshop/step_stage.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layout.h"

#include <QPushButton>
#include <QShortcut>
#include <QVBoxLayout>

namespace ductus {

LessonView::LessonView(WorkshopSession& session, JobRunner& jobs, QWidget* parent)
    : QWidget(parent), session_(session), lesson_(session.lesson), place_(muted_label()),
      back_(make_button(tr("Back"), "previous_step")), next_(make_primary_button({}, "next_step")), title_(heading()),
      text_(plain_label()), question_title_(muted_label(tr("Ask the room"))), question_(plain_label()),
      notes_button_(make_button(tr("Trainer's notes"), "show_notes")), notes_(muted_label()),
      stage_(new StepStage(session, jobs)) {
    QPushButton* leave = make_button(tr("All lessons"), "leave_lesson");
    QVBoxLayout* layout = flush_layout(this);
    layout->addLayout(row_of({page_title(lesson_->title), nullptr, place_, back_, next_, leave}));
    layout->addWidget(make_splitter(make_script(), 29, stage_, 71), 1);
    setFocusProxy(next_);

    connect(leave, &QPushButton::clicked, this, &LessonView::finished);
    connect(back_, &QPushButton::clicked, this, [this] { go_to(step_ - 1); });
    connect(next_, &QPushButton::clicked, this, [this] {
        if (step_ + 1 < std::ssize(lesson_->steps))
            go_to(step_ + 1);
        else
            emit finished();
    });
    connect(notes_button_, &QPushButton::toggled, this, [this](bool shown) {
        session_.shows_notes = shown;
        show_notes();
    });
    // These are the keys that a presenter's remote control sends.
    new QShortcut(Qt::Key_PageDown, this, this, [this] { go_to(step_ + 1); });
    new QShortcut(Qt::Key_PageUp, this, this, [this] { go_to(step_ - 1); });
    show_step();
}

QWidget* LessonView::make_script() {
    for (const auto& [label, name] : {std::pair{title_, "step_title"},
                                      {question_, "step_question"},
                                      {notes_, "step_notes"},
                                      {place_, "step_place"}})
        label->setObjectName(name);
    set_callout(question_, colours::accent);
    notes_button_->setCheckable(true);
    notes_button_->setChecked(session_.shows_notes);
    auto* words = new QWidget;
    QVBoxLayout* column = flush_layout(words);
    column->addWidget(title_);
    column->addWidget(text_);
    column->addSpacing(spacing::close);
    column->addWidget(question_title_);
    column->addWidget(question_);
    column->addSpacing(spacing::close);
    column->addWidget(notes_button_, 0, Qt::AlignLeft);
    column->addWidget(notes_);
    column->addStretch();
    const Card card = make_card();
    card.body->addWidget(scrolling(words));
    return card.frame;
}

void LessonView::go_to(int step) {
    if (step < 0 || step >= std::ssize(lesson_->steps))
        return;
    session_.step = step;
    session_.controls = lesson_->steps[step].controls;
    show_step();
}

void LessonView::show_step() {
    step_ = session_.step;
    const LessonStep& step = lesson_->steps[step_];
    place_->setText(tr("Step %1 of %2").arg(step_ + 1).arg(lesson_->steps.size()));
    back_->setEnabled(step_ > 0);
    next_->setText(step_ + 1 < std::ssize(lesson_->steps) ? tr("Next") : tr("Finish"));
    title_->setText(step.title);
    text_->setText(step.text);
    question_->setText(step.question);
    for (QLabel* label : {question_title_, question_})
        label->setVisible(!step.question.isEmpty());
    notes_->setText(step.notes);
    notes_button_->setVisible(!step.notes.isEmpty());
    show_notes();
    stage_->show_step();
}

void LessonView::show_notes() {
    notes_->setVisible(session_.shows_notes);
}

} // namespace ductus

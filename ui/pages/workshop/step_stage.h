#pragma once

#include "core/workshop/step_result.h"
#include "ui/pages/workshop/workshop_session.h"

#include <QWidget>

class QLabel;
class QSplitter;
class QStackedWidget;
class QTabBar;

namespace ductus {

class Banner;
class FigurePanel;
class HighlightedText;
class JobRunner;
class LimeControls;
class ScratchText;
class Table;

/// The live part of the session's step: its result, its controls, its text and its sheets.
class StepStage : public QWidget {
    Q_OBJECT

public:
    StepStage(WorkshopSession& session, JobRunner& jobs, QWidget* parent = nullptr);

    void show_step();

private:
    QWidget* make_sheets();
    const LessonStep& step() const { return lesson_->steps[step_]; }
    void compute();
    void show_result(StepResult result);
    void show_nothing(const QString& message);
    void show_sheet();

    WorkshopSession& session_;
    JobRunner& jobs_;
    std::shared_ptr<const Lesson> lesson_;
    int step_ = 0;
    std::vector<LessonSheet> sheets_;
    /// The key of the sheet that the user, or else the step, has asked for.
    QString sheet_;
    bool is_computing_ = false;
    /// The editor holds this step's text.
    bool has_text_ = false;

    Banner* banner_;
    QLabel* statement_;
    QWidget* again_;
    LimeControls* lime_;
    ScratchText* editor_;
    HighlightedText* text_;
    QTabBar* tabs_;
    FigurePanel* figure_;
    Table* table_;
    QLabel* caption_;
    QStackedWidget* views_;
    QWidget* sheet_card_ = nullptr;
    QSplitter* rows_ = nullptr;
};

} // namespace ductus

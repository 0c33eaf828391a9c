#pragma once

#include "core/base/document.h"
#include "ui/jobs/latest_job.h"

#include <QDialog>
#include <QImage>

class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QScrollArea;
class QSlider;
class QSpinBox;

namespace ductus {

class Banner;
class CaseEditor;

/// Asks for a scan, has its text recognised, and opens the draft.
void ask_for_scan(CaseEditor& editor, QWidget* page);

/// A draft beside its picture, to be corrected and confirmed. It deletes itself once closed.
class DraftDialog : public QDialog {
    Q_OBJECT

public:
    DraftDialog(CaseEditor& editor, const Document& draft, QWidget* parent);

    /// Asks first if corrections would be lost.
    void reject() override;

private:
    QWidget* make_picture_pane();
    QWidget* make_text_pane(const Document& draft);
    void load_page();
    void draw_picture();
    void select_next_doubt();
    void update_button();
    void confirm();

    CaseEditor& editor_;
    QString id_;
    LatestJob loading_;
    QImage image_;
    bool confirming_ = false;
    Banner* banner_;
    QScrollArea* scroll_;
    QLabel* picture_;
    QSpinBox* page_;
    QSlider* zoom_;
    QPlainTextEdit* text_;
    QLineEdit* transcriber_;
    QPushButton* confirm_;
};

} // namespace ductus

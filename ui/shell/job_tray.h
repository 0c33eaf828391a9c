#pragma once

#include <QFrame>

class QLabel;

namespace ductus {

class JobRunner;

/// The strip along the bottom of the window: the running jobs, or else a line of status.
class JobTray : public QFrame {
    Q_OBJECT

public:
    explicit JobTray(JobRunner& jobs, QWidget* parent = nullptr);

    void set_status(const QString& text);

private:
    QLabel* status_;
    int jobs_shown_ = 0;
};

} // namespace ductus

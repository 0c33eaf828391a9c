#pragma once

#include <QWidget>

class QLabel;
class QPushButton;

namespace ductus {

/// Stands in for content that does not exist yet, and says what to do next.
class EmptyState : public QWidget {
    Q_OBJECT

public:
    explicit EmptyState(QWidget* parent = nullptr);

    /// With no `action` it has no button.
    void set(const QString& title, const QString& advice, const QString& action = {});

signals:
    void triggered();

private:
    QLabel* title_;
    QLabel* advice_;
    QPushButton* button_;
};

} // namespace ductus

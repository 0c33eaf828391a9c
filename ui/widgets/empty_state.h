#pragma once

#include "core/base/error.h"

#include <QWidget>

#include <functional>

class QLabel;
class QPushButton;

namespace ductus {

/// Stands in for content that does not exist yet, and says what to do next.
class EmptyState : public QWidget {
    Q_OBJECT

public:
    explicit EmptyState(QWidget* parent = nullptr);

    /// The button calls `act`. With no `action` there is none.
    void set(const QString& title, const QString& advice, const QString& action = {}, std::function<void()> act = {});
    /// Says that a job has failed or was cancelled, and offers to try again.
    void set_unfinished(const Outcome& outcome, std::function<void()> retry);

private:
    QLabel* title_;
    QLabel* advice_;
    QPushButton* button_;
    std::function<void()> act_;
};

} // namespace ductus

#pragma once

#include <QFrame>

class QLabel;

namespace ductus {

class Job;

/// A message in the place that it concerns. Hidden until it has one; the user can dismiss it.
class Banner : public QFrame {
    Q_OBJECT

public:
    explicit Banner(QWidget* parent = nullptr);

    void show_error(const QString& message);
    void show_warning(const QString& message);
    void show_notice(const QString& message);
    void clear();
    /// Clears the banner, and shows the job's failure if it fails. Returns `job`.
    Job* watch(Job* job);
    /// The same, but leaves the present message: for work that the user did not ask for, such as reloading.
    Job* watch_quietly(Job* job);

    /// Empty while it is hidden.
    QString text() const;

private:
    void show_message(const QString& message, const QColor& edge, const QColor& fill);

    QLabel* label_;
};

} // namespace ductus

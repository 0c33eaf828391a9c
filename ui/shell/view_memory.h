#pragma once

#include <QTimer>
#include <QVariant>

#include <vector>

class QSplitter;

namespace ductus {

class JobRunner;

/// Remembers what the user has arranged in a window, whatever its pages are: where they dragged its dividers, from one
/// run to the next; and what they chose, selected and typed, while the window is rebuilt in another look or language.
class ViewMemory : public QObject {
    Q_OBJECT

public:
    ViewMemory(QWidget& window, JobRunner& jobs);

    /// Call it just before the widgets go. Each new control gets its value back once it is visible and no job runs.
    void carry_controls_over();
    void forget_controls() { carried_.clear(); }
    /// Whether a visible control may still be waiting for its value.
    bool is_restoring() const { return next_.isActive(); }

    /// For dividers that are made from now on.
    static void forget_dividers();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Carried {
        QString address;
        QVariant value;
    };

    QString address_of(const QWidget& widget) const;
    void track(QSplitter& splitter);
    void restore_next();

    QWidget& window_;
    JobRunner& jobs_;
    std::vector<Carried> carried_;
    QTimer next_;
};

} // namespace ductus

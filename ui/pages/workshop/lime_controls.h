#pragma once

#include "core/workshop/lesson.h"

#include <QWidget>

class QLabel;
class QSlider;

namespace ductus {

/// Sliders for LIME's samples and kernel width, and a button for another seed.
class LimeControls : public QWidget {
    Q_OBJECT

public:
    explicit LimeControls(QWidget* parent = nullptr);

    void show_controls(const StepControls& controls);

signals:
    void changed(const ductus::StepControls& controls);

private:
    void show_values();

    StepControls controls_;
    /// The number of samples at each notch of its slider.
    QList<int> notches_;
    QSlider* samples_;
    QSlider* width_;
    QLabel* samples_value_;
    QLabel* width_value_;
};

} // namespace ductus

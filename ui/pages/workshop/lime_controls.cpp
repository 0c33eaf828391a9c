#include "ui/pages/workshop/lime_controls.h"

#include "ui/widgets/labels.h"
#include "ui/widgets/layout.h"

#include <QHBoxLayout>
#include <QPushButton>
#include <QSlider>

namespace ductus {
namespace {

/// One by one at first, then in strides.
QList<int> sample_notches(int also) {
    QList<int> notches(30);
    std::iota(notches.begin(), notches.end(), 1);
    notches += {40, 50, 70, 100, 150, 200, 300, 500, 700, 1000, 1500, 2000, 3000, most_lesson_samples};
    if (!notches.contains(also))
        notches.insert(std::ranges::lower_bound(notches, also) - notches.begin(), also);
    return notches;
}

} // namespace

LimeControls::LimeControls(QWidget* parent)
    : QWidget(parent), samples_(named(new QSlider(Qt::Horizontal), "lime_samples", tr("Samples"))),
      width_(named(new QSlider(Qt::Horizontal), "kernel_width", tr("Kernel width"))), samples_value_(new QLabel),
      width_value_(new QLabel) {
    width_->setRange(least_kernel_width, most_kernel_width);
    samples_value_->setMinimumWidth(fontMetrics().horizontalAdvance("0,000 "));
    width_value_->setMinimumWidth(fontMetrics().horizontalAdvance("000 "));
    QPushButton* reseed = make_button(tr("Another seed"), "another_seed");
    flush_layout(this)->addLayout(row_of({new QLabel(samples_->accessibleName()), samples_, samples_value_,
                                          new QLabel(width_->accessibleName()), width_, width_value_, reseed}));

    const auto announce = [this] {
        controls_.samples = notches_[samples_->value()];
        controls_.kernel_width = width_->value();
        show_values();
        emit changed(controls_);
    };
    for (QSlider* slider : {samples_, width_})
        connect(slider, &QSlider::valueChanged, this, announce);
    connect(reseed, &QPushButton::clicked, this, [this, announce] {
        ++controls_.seed;
        announce();
    });
    show_controls({});
}

void LimeControls::show_controls(const StepControls& controls) {
    controls_ = controls;
    notches_ = sample_notches(controls.samples);
    const QSignalBlocker quiet_samples(samples_);
    const QSignalBlocker quiet_width(width_);
    samples_->setRange(0, int(notches_.size()) - 1);
    samples_->setValue(int(notches_.indexOf(controls.samples)));
    width_->setValue(controls.kernel_width);
    show_values();
}

void LimeControls::show_values() {
    samples_value_->setText(QLocale().toString(controls_.samples));
    samples_->setAccessibleDescription(samples_value_->text());
    width_value_->setText(QLocale().toString(controls_.kernel_width));
}

} // namespace ductus

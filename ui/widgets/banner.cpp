#include "ui/widgets/banner.h"

#include "ui/jobs/job_runner.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layout.h"
#include "ui/widgets/theme.h"

#include <QAccessible>
#include <QHBoxLayout>
#include <QToolButton>

namespace ductus {

Banner::Banner(QWidget* parent) : QFrame(parent), label_(selectable_label()) {
    named(this, "banner", tr("Message"));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    // A long list of causes must not push the page out of the window; the tooltip holds the rest.
    label_->setMaximumHeight(8 * fontMetrics().lineSpacing());
    auto* dismiss = named(new QToolButton, "dismiss", tr("Dismiss the message"));
    dismiss->setText(QStringLiteral("×"));
    dismiss->setAutoRaise(true);
    connect(dismiss, &QToolButton::clicked, this, &Banner::clear);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(5, 5, 5, 5);
    layout->addSpacing(spacing::close);
    layout->addWidget(label_, 1);
    layout->addWidget(dismiss, 0, Qt::AlignTop);
    hide();
}

void Banner::show_error(const QString& message) {
    show_message(message, colours::danger, colours::danger_wash);
}

void Banner::show_warning(const QString& message) {
    show_message(message, colours::caution, colours::caution_wash);
}

void Banner::show_notice(const QString& message) {
    show_message(message, colours::accent, colours::accent_wash);
}

void Banner::clear() {
    label_->clear();
    hide();
}

Job* Banner::watch(Job* job) {
    clear();
    return watch_quietly(job);
}

Job* Banner::watch_quietly(Job* job) {
    connect(job, &Job::ended, this, [this](const Outcome& outcome) {
        if (outcome.status == Outcome::Status::Failed)
            show_error(outcome.message);
    });
    return job;
}

QString Banner::text() const {
    return label_->text();
}

void Banner::show_message(const QString& message, const QColor& edge, const QColor& fill) {
    setStyleSheet(QStringLiteral("ductus--Banner { background: %1; border-%2: 3px solid %3; }")
                      .arg(fill.name(), leading_side(), edge.name()));
    label_->setText(message);
    label_->setToolTip(plain_tooltip(message));
    setAccessibleDescription(message);
    show();
    QAccessibleEvent alert(this, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

} // namespace ductus

#include "ui/shell/view_memory.h"

#include "ui/jobs/job_runner.h"
#include "ui/shell/control_value.h"

#include <QApplication>
#include <QSettings>
#include <QSplitter>

namespace ductus {
namespace {

constexpr QLatin1String dividers_group("dividers");
constexpr auto tracked_property = "ductus_tracked";

} // namespace

ViewMemory::ViewMemory(QWidget& window, JobRunner& jobs) : window_(window), jobs_(jobs) {
    next_.setSingleShot(true);
    next_.setInterval(20);
    connect(&next_, &QTimer::timeout, this, &ViewMemory::restore_next);
    qApp->installEventFilter(this);
}

void ViewMemory::carry_controls_over() {
    std::vector<Carried> carried;
    for (const QWidget* widget : window_.findChildren<QWidget*>()) {
        const QVariant value = control_value(*widget);
        if (!value.isValid() || widget->window() != &window_)
            continue;
        // A control that has not been seen since the last rebuilding is still owed its value from then.
        const QString address = address_of(*widget);
        if (std::ranges::count(carried_, address, &Carried::address) == 0)
            carried.push_back({address, value});
    }
    // Choosing a document replaces what is typed beside it, so typing comes last. Typing a filter moves what is
    // selected, so everything is set a second time.
    std::stable_partition(carried.begin(), carried.end(), [](const Carried& one) { return !is_typed(one.value); });
    for (int pass = 0; pass < 2; ++pass)
        carried_.insert(carried_.end(), carried.begin(), carried.end());
    next_.start();
}

void ViewMemory::forget_dividers() {
    QSettings().remove(dividers_group);
}

bool ViewMemory::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::Show || !watched->isWidgetType() ||
        !window_.isAncestorOf(static_cast<QWidget*>(watched)))
        return false;
    if (auto* splitter = qobject_cast<QSplitter*>(watched); splitter && !splitter->property(tracked_property).isValid())
        track(*splitter);
    if (!carried_.empty())
        next_.start();
    return false;
}

QString ViewMemory::address_of(const QWidget& widget) const {
    QStringList steps;
    for (const QWidget* part = &widget; part != &window_; part = part->parentWidget()) {
        int twins = 0;
        for (const QObject* sibling : part->parentWidget()->children()) {
            if (sibling == part)
                break;
            twins += sibling->metaObject() == part->metaObject() && sibling->objectName() == part->objectName();
        }
        const QString name = part->objectName().isEmpty() ? part->metaObject()->className() : part->objectName();
        steps.prepend(name.section(u':', -1) + QString::number(twins));
    }
    return steps.join(u'.');
}

void ViewMemory::track(QSplitter& splitter) {
    splitter.setProperty(tracked_property, true);
    const QString key = dividers_group + u'/' + address_of(splitter);
    // Sizes, not Qt's saved state, which would also bring back an older version's handles and orientation.
    QList<int> sizes;
    for (const QString& size : QSettings().value(key).toStringList())
        sizes.append(std::clamp(size.toInt(), 0, QWIDGETSIZE_MAX));
    if (sizes.size() == splitter.count())
        splitter.setSizes(sizes);
    connect(&splitter, &QSplitter::splitterMoved, this, [&splitter, key] {
        QStringList moved;
        for (const int size : splitter.sizes())
            moved.append(QString::number(size));
        QSettings().setValue(key, moved);
    });
}

void ViewMemory::restore_next() {
    if (!jobs_.running().isEmpty()) {
        next_.start();
        return;
    }
    QHash<QString, QWidget*> visible;
    for (QWidget* widget : window_.findChildren<QWidget*>())
        if (widget->isVisible())
            visible.insert(address_of(*widget), widget);
    for (auto carried = carried_.begin(); carried != carried_.end();) {
        QWidget* widget = visible.value(carried->address);
        if (!widget) {
            ++carried;
            continue;
        }
        const QVariant value = carried->value;
        carried = carried_.erase(carried);
        if (widget->isEnabled() && control_value(*widget) != value) {
            // One at a time: each may start a job that fills the next.
            next_.start();
            set_control_value(*widget, value);
            return;
        }
    }
}

} // namespace ductus

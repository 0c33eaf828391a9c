#pragma once

#include <QCoreApplication>
#include <QTest>

namespace ductus::testing {

/// Delivers the waiting requests for layout, and those that they cause in turn.
inline void finish_layout() {
    struct Watch : QObject {
        bool saw_request = true;

        bool eventFilter(QObject* /*watched*/, QEvent* event) override {
            saw_request |= event->type() == QEvent::LayoutRequest;
            return false;
        }
    } watch;
    QCoreApplication::instance()->installEventFilter(&watch);
    for (int round = 0; std::exchange(watch.saw_request, false); ++round) {
        if (round == 100)
            qFatal("The layout does not come to rest.");
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    }
}

/// Waits until `is_idle`, with every widget laid out for what the last job showed.
inline void wait_for_rest(const std::function<bool()>& is_idle) {
    QTest::qWait(1);
    const auto is_at_rest = [&] {
        finish_layout();
        return is_idle();
    };
    if (!QTest::qWaitFor(is_at_rest, 600'000))
        qFatal("The jobs did not end.");
}

} // namespace ductus::testing

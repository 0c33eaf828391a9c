#pragma once

#include "core/base/thread_order.h"

#include <QCoreApplication>
#include <QEvent>

#include <functional>

namespace ductus {

/// Makes calls on its own thread for any other, in their order. Unlike QMetaObject::invokeMethod, it declares the
/// hand-over to ThreadSanitizer.
class CallBox : public QObject {
public:
    using QObject::QObject;

    void post(std::function<void()> call) {
        auto* event = new Call(std::move(call));
        handing_over(event);
        QCoreApplication::postEvent(this, event);
    }

private:
    struct Call : QEvent {
        explicit Call(std::function<void()> call) : QEvent(QEvent::User), make(std::move(call)) {}
        std::function<void()> make;
    };

    void customEvent(QEvent* event) override {
        taking_over(event);
        static_cast<Call*>(event)->make();
    }
};

} // namespace ductus

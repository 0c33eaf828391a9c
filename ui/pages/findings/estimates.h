#pragma once

#include "core/explain/explanation.h"

#include <QPointer>

#include <functional>
#include <memory>

namespace ductus {

using EstimateSink = std::function<void(const Explanation&)>;

/// A sink that a worker may call. `show` then runs on the GUI thread, before the job ends, if `owner` still lives.
inline EstimateSink on_gui_thread(QObject* owner, EstimateSink show) {
    // The worker cannot tell whether `owner` lives, so it posts to an object that it keeps alive itself.
    const std::shared_ptr<QObject> relay(new QObject, std::mem_fn(&QObject::deleteLater));
    return [relay, owner = QPointer<QObject>(owner), show = std::move(show)](const Explanation& estimate) {
        const auto deliver = [owner, show, estimate] {
            if (owner)
                show(estimate);
        };
        QMetaObject::invokeMethod(relay.get(), deliver, Qt::QueuedConnection);
    };
}

} // namespace ductus

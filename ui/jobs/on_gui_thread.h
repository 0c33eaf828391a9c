#pragma once

#include "ui/jobs/call_box.h"

#include <QObject>
#include <QPointer>

#include <functional>
#include <memory>

namespace ductus {

/// For what a job has to show before it ends. A worker may call the result; `show` then runs on the GUI thread, before
/// the job ends, if `owner` still lives.
template <class Value>
std::function<void(const Value&)> on_gui_thread(QObject* owner, std::function<void(const Value&)> show) {
    // The worker cannot tell whether `owner` lives, so it posts to an object that it keeps alive itself.
    const std::shared_ptr<CallBox> relay(new CallBox, std::mem_fn(&QObject::deleteLater));
    return [relay, owner = QPointer<QObject>(owner), show = std::move(show)](const Value& value) {
        relay->post([owner, show, value] {
            if (owner)
                show(value);
        });
    };
}

} // namespace ductus

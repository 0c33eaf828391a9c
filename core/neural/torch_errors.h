#pragma once

#include "core/base/error.h"

#include <c10/util/Exception.h>
#include <oneapi/dnnl/dnnl_common.hpp>

namespace ductus {

/// Runs `work`, and throws Torch's failures on as Ductus's own. Every way into this module goes through it.
template <class Work>
auto with_torch(const Work& work) {
    try {
        return work();
    } catch (const c10::Error& error) {
        const QString message = QString::fromUtf8(error.what_without_backtrace());
        // Only the graphics processor's allocator has a class of its own for this.
        if (dynamic_cast<const c10::OutOfMemoryError*>(&error) || message.contains("can't allocate memory"))
            throw std::bad_alloc();
        throw Error(Tr::tr("LibTorch failed: %1").arg(message));
    } catch (const dnnl::error& error) {
        if (error.status == dnnl_out_of_memory)
            throw std::bad_alloc();
        throw Error(Tr::tr("LibTorch failed: %1").arg(error.what()));
    }
}

} // namespace ductus

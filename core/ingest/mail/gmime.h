#pragma once

// GIO's headers use "signals", which Qt defines, as a name.
#pragma push_macro("signals")
#undef signals
#include <gmime/gmime.h>
#pragma pop_macro("signals")

#include <memory>
#include <mutex>

namespace ductus {

struct Unreference {
    void operator()(gpointer object) const { g_object_unref(object); }
};
template <class Object>
using Owned = std::unique_ptr<Object, Unreference>;

inline void start_gmime() {
    static std::once_flag started;
    std::call_once(started, g_mime_init);
}

} // namespace ductus

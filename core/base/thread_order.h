#pragma once

#ifdef __SANITIZE_THREAD__
#include <sanitizer/tsan_interface.h>
#endif

namespace ductus {

// ThreadSanitizer cannot see the locks inside Qt and the OpenMP runtime. These tell it of a hand-over that one of those
// guarantees: what a thread did before `handing_over(key)` precedes what another does after `taking_over(key)`. In
// other builds they do nothing.

inline void handing_over([[maybe_unused]] void* key) {
#ifdef __SANITIZE_THREAD__
    __tsan_release(key);
#endif
}

inline void taking_over([[maybe_unused]] void* key) {
#ifdef __SANITIZE_THREAD__
    __tsan_acquire(key);
#endif
}

} // namespace ductus

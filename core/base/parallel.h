#pragma once

#include "core/base/progress.h"

#include <cstddef>
#include <functional>

namespace ductus {

/// Calls `body(i)` for each i below `count` on all cores, in no fixed order, and reports progress. The first exception
/// stops the rest and is thrown on to the caller. Inside another parallel_for it runs on the calling thread.
void parallel_for(std::size_t count, const Progress& progress, const std::function<void(std::size_t)>& body);

int thread_count();

} // namespace ductus

/// Compiles a function for several generations of x86-64; the loader picks the best that the processor has.
#if defined(__x86_64__) && defined(__linux__) && !defined(__clang__) && !defined(__SANITIZE_THREAD__)
#define DUCTUS_VECTORISED __attribute__((target_clones("arch=x86-64-v4", "arch=x86-64-v3", "default")))
#else
#define DUCTUS_VECTORISED
#endif

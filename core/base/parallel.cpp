#include "core/base/parallel.h"

#include "core/base/memory_room.h"
#include "core/base/thread_order.h"

#include <omp.h>

namespace ductus {
namespace {

/// Left out of ThreadSanitizer's view, as OpenMP passes the arguments before the hand-over can be declared.
[[gnu::no_sanitize_thread]] void run_on_team(bool in_parallel, const std::function<void()>& work) {
    char begin = 0;
    char end = 0;
    handing_over(&begin);
#pragma omp parallel if (in_parallel)
    {
        taking_over(&begin);
        work();
        handing_over(&end);
    }
    taking_over(&end);
}

/// OpenMP starts a team for each thread that first asks for one, and ends the process if it has no room for the stacks.
void require_room_for_team() {
    constexpr std::size_t room_for_stack = 12 << 20;
    thread_local bool has_team = false;
    if (!has_team && !omp_in_parallel()) {
        require_room(room_for_stack * thread_count());
        has_team = true;
    }
}

} // namespace

void parallel_for(std::size_t count, const Progress& progress, const std::function<void(std::size_t)>& body) {
    const std::size_t batch = std::max<std::size_t>(1, count / 512);
    std::atomic<std::size_t> next = 0;
    std::atomic<bool> failed = false;
    std::exception_ptr failure;
    if (count > 1)
        require_room_for_team();
    run_on_team(count > 1, [&] {
        try {
            for (std::size_t first = next.fetch_add(batch); first < count && !failed; first = next.fetch_add(batch)) {
                progress.report(double(first) / double(count));
                for (std::size_t i = first; i < std::min(count, first + batch); ++i) {
                    progress.check();
                    body(i);
                }
            }
        } catch (...) {
            if (!failed.exchange(true))
                failure = std::current_exception();
        }
    });
    if (failure)
        std::rethrow_exception(failure);
}

int thread_count() {
    return omp_get_max_threads();
}

} // namespace ductus

#include "core/base/memory_room.h"

#include <QtGlobal>

#include <new>

#ifdef Q_OS_UNIX
#include <sys/mman.h>
#include <sys/resource.h>
#endif
#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace ductus {

#ifdef Q_OS_UNIX
namespace {

bool has_system_limit(int resource) {
    rlimit limit{};
    return getrlimit(resource, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY;
}

const bool memory_is_limited = has_system_limit(RLIMIT_AS) || has_system_limit(RLIMIT_DATA);

} // namespace

void require_room(std::size_t bytes) {
    if (!memory_is_limited)
        return;
    void* const room = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (room == MAP_FAILED)
        throw std::bad_alloc();
    munmap(room, bytes);
}
#else
void require_room(std::size_t /*bytes*/) {}
#endif

void keep_room_in_hand() {
#ifdef __GLIBC__
    if (memory_is_limited)
        return;
    mallopt(M_TOP_PAD, 32 << 20);
    mallopt(M_MMAP_THRESHOLD, 32 << 20);
    mallopt(M_TRIM_THRESHOLD, 256 << 20);
#endif
}

} // namespace ductus

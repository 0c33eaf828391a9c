#include "core/statistics/matrix.h"

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace ductus {

void prefer_huge_pages([[maybe_unused]] void* memory, [[maybe_unused]] std::size_t bytes) {
#ifdef __linux__
    constexpr std::size_t huge_page = 2 << 20;
    if (bytes >= 2 * huge_page && std::align(huge_page, huge_page, memory, bytes))
        madvise(memory, bytes / huge_page * huge_page, MADV_HUGEPAGE);
#endif
}

} // namespace ductus

#pragma once

#include <QFile>

#include <sys/resource.h>
#include <unistd.h>

namespace ductus::testing {

/// Lowers one of the system's limits on this process, and on those that it starts, while it lives.
class ResourceLimit {
public:
    ResourceLimit(int resource, rlim_t most) : resource_(resource) {
        getrlimit(resource, &before_);
        const rlimit lowered{std::min(most, before_.rlim_max), before_.rlim_max};
        setrlimit(resource, &lowered);
    }
    ResourceLimit(const ResourceLimit&) = delete;
    ResourceLimit& operator=(const ResourceLimit&) = delete;
    ~ResourceLimit() { setrlimit(resource_, &before_); }

private:
    int resource_;
    rlimit before_{};
};

/// Lets the process take `spare` more bytes than it has. No limit is set where the system does not tell how much that
/// is, or under AddressSanitizer, which maps terabytes.
inline ResourceLimit memory_limit([[maybe_unused]] rlim_t spare) {
#ifndef __SANITIZE_ADDRESS__
    constexpr int data_pages_field = 5;
    if (QFile usage("/proc/self/statm"); usage.open(QFile::ReadOnly))
        return {RLIMIT_DATA, usage.readLine().split(' ').value(data_pages_field).toULongLong() * getpagesize() + spare};
#endif
    return {RLIMIT_DATA, RLIM_INFINITY};
}

} // namespace ductus::testing

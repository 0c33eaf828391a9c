#pragma once

#include <sqlite3.h>
#include <unistd.h>

#include <initializer_list>

namespace ductus::testing {

/// Lets SQLite call `write` in place of pwrite. Null restores the system's.
inline void replace_sqlite_writes(ssize_t (*write)(int, const void*, size_t, off_t)) {
    sqlite3_vfs* const system = sqlite3_vfs_find(nullptr);
    for (const char* name : {"pwrite", "pwrite64"})
        if (system->xGetSystemCall(system, name))
            system->xSetSystemCall(system, name, reinterpret_cast<sqlite3_syscall_ptr>(write));
}

} // namespace ductus::testing

#pragma once

#include <cstddef>

namespace ductus {

/// For memory that a library is about to take, and whose refusal it answers by spinning or by ending the process.
/// Throws std::bad_alloc if a limit on this process leaves less room than `bytes`. With no limit set at the start, it
/// is free.
void require_room(std::size_t bytes);

} // namespace ductus

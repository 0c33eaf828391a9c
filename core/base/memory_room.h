#pragma once

#include <cstddef>

namespace ductus {

/// For memory that a library is about to take, and whose refusal it answers by spinning or by ending the process.
/// Throws std::bad_alloc if a limit on this process leaves less room than `bytes`. With no limit set at the start, it
/// is free.
void require_room(std::size_t bytes);

/// Has the allocator take memory from the system in large steps and keep what is freed, since a fresh page costs more
/// than most work on it. Does nothing under a limit on memory. Call it before any thread starts.
void keep_room_in_hand();

} // namespace ductus

#pragma once

#include "core/workshop/classroom.h"

namespace ductus {

/// Where the class has got to. The window keeps it, so that it outlives the page when a case is opened or the look
/// changes.
struct WorkshopSession {
    /// Null between lessons.
    std::shared_ptr<const Lesson> lesson;
    std::shared_ptr<Classroom> classroom;
    int step = 0;
    StepControls controls;
    bool shows_notes = false;
};

} // namespace ductus

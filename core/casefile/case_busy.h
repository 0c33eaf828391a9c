#pragma once

#include "core/base/error.h"

namespace ductus {

/// Another program has held the case for longer than one waits. The same work may succeed later.
class CaseBusy : public Error {
public:
    using Error::Error;
};

} // namespace ductus

#pragma once

#include "core/workflow/private/store.h"

namespace ductus {

/// If the encoder's folder that `planned` names is gone, the copy that a model of the case keeps of it: that of the
/// model which it renews, or else the latest. Otherwise empty. Throws an Error if no copy has the layers that it needs.
Archive copy_of_missing_encoder(Transaction& transaction, const StoredModel& planned, const Progress& progress);

} // namespace ductus

#pragma once

#include "core/workflow/models/training.h"

namespace ductus {

/// Where `packaging/bootstrap encoder` puts encoders for this user.
QString own_encoders_folder();

/// The folders in "ductus/encoders" among the user's and the system's data, by name, and after them those that the
/// case's models were trained with, which may be gone.
QStringList offered_encoders(const Workspace& workspace);

/// The seconds that the encoder of `settings` would add to training the default method. It lays out the trials, and
/// times the encoder on a sample of the sentences that they need, which takes a second or two.
double seconds_for_encoder(const Workspace& workspace, const Settings& settings, const Progress& progress);

} // namespace ductus

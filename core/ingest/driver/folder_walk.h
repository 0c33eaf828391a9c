#pragma once

#include "core/ingest/ingest.h"

namespace ductus {

/// Whether a path from the imported folder or archive is hidden, or made by the system or an editor for itself.
bool is_system_file(const QString& name);

/// Sorts paths as people do: "letter2" before "letter10". The order is the same in every locale.
bool naturally_before(const QString& left, const QString& right);

/// The paths, from `folder`, of the files below it, in natural order. Each real folder is entered once.
QStringList list_folder(const QString& folder, ImportSink& sink, const Progress& progress);

} // namespace ductus

#pragma once

#include "core/ingest/metadata/metadata.h"

class QWidget;

namespace ductus {

/// Opens a window with the metadata, as text that can be copied.
void show_metadata(QWidget* parent, const Metadata& metadata);

} // namespace ductus

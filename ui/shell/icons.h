#pragma once

#include "ui/jobs/open_case.h"

#include <QIcon>

namespace ductus {

QIcon application_icon();
/// A light line drawing, for the dark rail.
QIcon page_icon(OpenCase::Page page);

} // namespace ductus

#pragma once

#include "core/evaluation/timeline.h"
#include "core/evaluation/wording.h"
#include "core/presentation/figures/figure.h"
#include "core/presentation/tables/columns.h"

namespace ductus {

/// Each message's ratio in order, and the change if there is one. Row i is the i-th message.
Figure timeline_figure(const Timeline& timeline, Medium medium);

/// The strength of the evidence, and where the change lies.
QString timeline_conclusion(const Timeline& timeline);
/// The concerns about its messages, its trials and its limits.
QStringList timeline_remarks(const Timeline& timeline, Audience audience = Audience::Examiner);

} // namespace ductus

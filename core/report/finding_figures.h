#pragma once

#include "core/evaluation/attribution.h"
#include "core/explain/explanation.h"
#include "core/report/figure.h"

namespace ductus {

/// Only a named candidate's bar stands out.
Figure ranking_figure(const Attribution& attribution);
Figure word_figure(const Explanation& explanation);
Figure family_figure(const Explanation& explanation);
Figure summary_figure(const ShapSummary& summary, const Explanation& shap);

} // namespace ductus

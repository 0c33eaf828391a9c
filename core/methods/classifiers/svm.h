#pragma once

#include "core/methods/classifiers/additive.h"

namespace ductus {

/// `cost`.
SettingInfo svm_cost_setting();

/// One linear SVM for each class against the rest, as terms of degree 1. `cost` is LIBLINEAR's C for examples of unit
/// length. Only the `features` given are used, or all if there are none. Terms to `start` from save time.
Matrix svm_terms(const Examples& examples, double cost, const Progress& progress, std::span<const int> features = {},
                 const Matrix* start = nullptr);

} // namespace ductus

#pragma once

#include "core/methods/classifiers/additive.h"
#include "core/methods/classifiers/ridge.h"

namespace ductus {

/// `cost`.
SettingInfo svm_cost_setting();

/// Trains one linear SVM with squared hinge loss for each class against the rest. The classes take their steps of
/// conjugate gradients together, as products of matrices, and share the least-squares system as their preconditioner.
class SvmTrainer {
public:
    /// `cost` is C for examples of unit length.
    SvmTrainer(const Examples& examples, double cost);

    /// Of degree 1. Only the `features` given are used, or all if there are none. Terms to `start` from save time.
    Matrix terms(const Progress& progress, std::span<const int> features = {}, const Matrix* start = nullptr) const;

private:
    double cost_;
    std::vector<int> live_;
    /// The value of the constant, which is the first feature of `examples_`. It is penalised like any other, but one as
    /// long as a whole example is nearly free.
    float constant_;
    WeightedExamples examples_;
};

} // namespace ductus

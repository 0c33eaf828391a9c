#pragma once

#include <ATen/Parallel.h>
#include <c10/core/InferenceMode.h>

#include <omp.h>

namespace ductus {

/// While it lasts, Torch keeps no gradients and works on the calling thread alone, so that a result has the same bits
/// inside parallel_for and outside it.
class SoloInference {
public:
    SoloInference() { omp_set_num_threads(1); }
    SoloInference(const SoloInference&) = delete;
    SoloInference& operator=(const SoloInference&) = delete;
    ~SoloInference() { omp_set_num_threads(threads_); }

private:
    c10::InferenceMode mode_;
    /// Asking Torch also makes it set this thread up now, and not later.
    int threads_ = (at::get_num_threads(), omp_get_max_threads());
};

} // namespace ductus

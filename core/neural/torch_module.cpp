#include "core/base/parallel.h"
#include "core/neural/encoder/frozen_encoder.h"
#include "core/neural/hybrid/pair_network.h"
#include "core/neural/sequence_network.h"
#include "core/neural/torch_errors.h"

#include <ATen/Parallel.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace ductus {
namespace {

class TorchModule : public NeuralModule {
public:
    TorchModule() {
        at::set_num_threads(thread_count());
#ifdef __GLIBC__
        // Otherwise each batch's tensors go back to the system, and the next batch faults their pages in again.
        mallopt(M_MMAP_THRESHOLD, 32 << 20);
        mallopt(M_TRIM_THRESHOLD, 256 << 20);
#endif
    }

    TrainedWeights train_sequences(const SequenceTask& task, const TrainingOptions& options,
                                   const Progress& progress) const override {
        return with_torch([&] { return train_sequence_network(task, options, progress); });
    }

    std::unique_ptr<const SequenceScorer> sequence_scorer(const SequenceShape& shape,
                                                          const Archive& weights) const override {
        return with_torch([&] { return load_sequence_network(shape, weights); });
    }

    std::unique_ptr<const FrozenLayers> frozen_layers(const EncoderWeights& weights,
                                                      const QString& device) const override {
        return with_torch([&] { return load_frozen_layers(weights, choose_device(device)); });
    }

    const PairModule& pairs() const override {
        return torch_pair_module();
    }
};

} // namespace
} // namespace ductus

extern "C" Q_DECL_EXPORT const ductus::NeuralModule* ductus_neural_module() {
    static const ductus::TorchModule module;
    return &module;
}

#include "core/base/parallel.h"
#include "core/neural/hybrid/pair_network.h"
#include "core/neural/sequence_network.h"
#include "core/neural/torch_errors.h"

#include <ATen/Parallel.h>

namespace ductus {
namespace {

class TorchModule : public NeuralModule {
public:
    TorchModule() { at::set_num_threads(thread_count()); }

    TrainedWeights train_sequences(const SequenceTask& task, const TrainingOptions& options,
                                   const Progress& progress) const override {
        return with_torch([&] { return train_sequence_network(task, options, progress); });
    }

    std::unique_ptr<const SequenceScorer> sequence_scorer(const SequenceShape& shape,
                                                          const Archive& weights) const override {
        return with_torch([&] { return load_sequence_network(shape, weights); });
    }

    const PairModule& pairs() const override { return torch_pair_module(); }
};

} // namespace
} // namespace ductus

extern "C" Q_DECL_EXPORT const ductus::NeuralModule* ductus_neural_module() {
    static const ductus::TorchModule module;
    return &module;
}

#include "core/neural/sequence_network.h"

#include "core/neural/solo_inference.h"
#include "core/neural/torch_errors.h"
#include "core/neural/training_loop.h"

#include <boost/unordered/unordered_flat_map.hpp>

namespace ductus {
namespace {

constexpr int steps_scored_together = 2048;

std::unique_ptr<const SequenceNetwork> make_network(Parameters& parameters, const SequenceTask& task) {
    using Kind = SequenceShape::Kind;
    if (task.shape.kind == Kind::Rdnn)
        return rdnn_network(parameters, task);
    if (task.shape.kind == Kind::DenseBilstm || task.shape.kind == Kind::PlainBilstm)
        return bilstm_network(parameters, task);
    return sentence_network(parameters, task);
}

/// Numbers the distinct steps of some windows.
class DistinctSteps {
public:
    explicit DistinctSteps(const StepTexts& texts) : texts_(texts) {}

    int row_of(int step) {
        const auto [found, is_new] = rows_.try_emplace(step, int(steps_.size()));
        if (is_new)
            steps_.push_back(texts_.step(step));
        return found->second;
    }
    Steps steps() const { return steps_; }

private:
    const StepTexts& texts_;
    boost::unordered_flat_map<int, int> rows_;
    std::vector<std::span<const int>> steps_;
};

/// The mean logits of the windows of each of the `chosen` texts. A text's windows are of one length and cover it, so
/// nothing is padded or lost.
Tensor pooled_logits(const SequenceNetwork& network, const SequenceShape& shape, const StepTexts& texts,
                     std::span<const int> chosen, at::Device device, const Progress& progress) {
    struct Windows {
        std::vector<int> rows;
        std::vector<int> owners;
    };
    DistinctSteps distinct(texts);
    std::map<int, Windows> by_length;
    for (int owner = 0; owner < int(chosen.size()); ++owner) {
        const std::vector<int>& text = texts.texts[chosen[owner]];
        const std::int64_t count = (std::ssize(text) + shape.window - 1) / shape.window;
        const auto length = int((std::ssize(text) + count - 1) / count);
        Windows& windows = by_length[length];
        for (std::int64_t window = 0; window < count; ++window) {
            const std::int64_t start = (std::ssize(text) - length) * window / std::max<std::int64_t>(1, count - 1);
            for (const int step : std::span(text).subspan(start, length))
                windows.rows.push_back(distinct.row_of(step));
            windows.owners.push_back(owner);
        }
    }

    Dropout none;
    std::vector<Tensor> parts;
    for (Steps rest = distinct.steps(); !rest.empty(); rest = rest.subspan(parts.back().size(0))) {
        progress.check();
        parts.push_back(network.embed(rest.first(std::min<std::size_t>(rest.size(), steps_scored_together)), none));
    }
    const Tensor embedded = at::cat(std::exchange(parts, {})).to(device);
    Tensor sums = embedded.new_zeros({std::ssize(chosen), shape.classes});
    Tensor counts = embedded.new_zeros({std::ssize(chosen)});
    for (const auto& [length, windows] : by_length) {
        const int together = std::max(1, steps_scored_together / length);
        const Tensor owners = tensor_of(windows.owners, device);
        for (const Tensor& batch : tensor_of(windows.rows, device).view({-1, length}).split(together)) {
            progress.check();
            parts.push_back(network.classify(embedded, batch.t(), none));
        }
        sums.index_add_(0, owners, at::cat(std::exchange(parts, {})));
        counts += at::bincount(owners, {}, std::ssize(chosen));
    }
    const Tensor means = (sums / counts.unsqueeze(1)).nan_to_num(0).clamp(-1e6, 1e6);
    return means - means.mean(1, true);
}

class SequenceExercise : public Exercise {
public:
    SequenceExercise(Parameters& parameters, const SequenceTask& task)
        : task_(task), device_(parameters.device()), network_(make_network(parameters, task)) {
        for (int text = 0; text < int(task.labels.size()); ++text)
            (task.stopping[text] ? held_out_ : training_).push_back(text);
    }

    Regimen regimen() const override { return network_->regimen(); }

    /// Each epoch cuts the texts at other places.
    std::vector<Example> examples(Random& random) const override {
        std::vector<Example> examples;
        for (const int text : training_) {
            const auto steps = int(task_.texts.texts[text].size());
            const int length = std::min(steps, task_.shape.window);
            const double shift = random.uniform();
            for (double middle = shift * length; middle < steps; middle += length)
                examples.push_back(
                    {text, std::clamp(int(middle) - length / 2, 0, steps - length), length, task_.labels[text]});
        }
        return examples;
    }

    Tensor logits(std::span<const Example> batch, Dropout& dropout) const override {
        const int length = batch.front().length;
        DistinctSteps distinct(task_.texts);
        std::vector<int> rows;
        for (const Example& example : batch)
            for (const int step : std::span(task_.texts.texts[example.item]).subspan(example.start, length))
                rows.push_back(distinct.row_of(dropout.drops(task_.dropout.steps) ? StepTexts::gap : step));
        return network_->classify(network_->embed(distinct.steps(), dropout).to(device_),
                                  tensor_of(rows, device_).view({-1, length}).t(), dropout);
    }

    std::vector<int> held_out_labels() const override {
        std::vector<int> labels(held_out_.size());
        std::ranges::transform(held_out_, labels.begin(), [&](int text) { return task_.labels[text]; });
        return labels;
    }

    Tensor held_out_logits(const Progress& progress) const override {
        return pooled_logits(*network_, task_.shape, task_.texts, held_out_, device_, progress);
    }

private:
    const SequenceTask& task_;
    at::Device device_;
    std::unique_ptr<const SequenceNetwork> network_;
    std::vector<int> training_;
    std::vector<int> held_out_;
};

class StoredSequenceNetwork : public SequenceScorer {
public:
    StoredSequenceNetwork(const SequenceShape& shape, Parameters parameters)
        : shape_(shape), network_(make_network(parameters, {shape})) {}

    Matrix logits(const StepTexts& texts, const Progress& progress) const override {
        std::vector<int> all(texts.texts.size());
        std::iota(all.begin(), all.end(), 0);
        return with_torch([&] {
            const SoloInference inference;
            return matrix_of(pooled_logits(*network_, shape_, texts, all, at::kCPU, progress));
        });
    }

private:
    SequenceShape shape_;
    std::unique_ptr<const SequenceNetwork> network_;
};

} // namespace

Tensor word_table(Parameters& parameters, const SequenceTask& task, double pace) {
    const std::array<std::int64_t, 2> shape{task.shape.symbols, task.shape.embedding};
    // Vectors come at any scale and far from the origin, and a network learns best from standardised ones.
    const auto standardised = [&] {
        const Tensor vectors = tensor_of(task.vectors.values(), shape);
        const Tensor centred = vectors - vectors.mean(0);
        return centred / (centred.square().mean(0).sqrt() + 1e-6);
    };
    return parameters.table("words", shape, standardised, task.train_vectors ? pace : 0);
}

TrainedWeights train_sequence_network(const SequenceTask& task, const TrainingOptions& options,
                                      const Progress& progress) {
    Parameters parameters(options.seed, choose_device(options.device));
    return train_network(parameters, SequenceExercise(parameters, task), options, progress);
}

std::unique_ptr<const SequenceScorer> load_sequence_network(const SequenceShape& shape, const Archive& weights) {
    return std::make_unique<StoredSequenceNetwork>(shape, Parameters(weights));
}

} // namespace ductus

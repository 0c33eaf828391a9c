#include "core/base/parallel.h"
#include "core/neural/mean_attention.h"
#include "core/neural/sequence_network.h"

#include <torch/csrc/autograd/custom_function.h>

namespace ductus {
namespace {

constexpr int tag_dimensions = 30;
constexpr int attention_heads = 20;

/// Each is one of about a dozen in a word's mean, and starts from nothing.
constexpr double subword_pace = 30;

/// Removes each step's first symbol, if it has one, and returns them as steps of their own.
std::vector<std::span<const int>> take_firsts(std::vector<std::span<const int>>& steps) {
    std::vector<std::span<const int>> firsts;
    for (std::span<const int>& step : steps) {
        firsts.push_back(step.first(step.empty() ? 0 : 1));
        step = step.subspan(firsts.back().size());
    }
    return firsts;
}

/// `heads` holds, for each window and head, what an AttentionHead reads.
struct MeanAttention : torch::autograd::Function<MeanAttention> {
    static AttentionHead head_of(const Tensor& heads, std::size_t head) {
        return {heads.const_data_ptr<float>() + head * heads.stride(0), std::size_t(heads.size(2)),
                std::size_t(heads.size(3))};
    }

    static Tensor forward(torch::autograd::AutogradContext* context, const Tensor& heads) {
        Tensor means = at::empty({heads.size(0), heads.size(2)});
        parallel_for(heads.size(0), {}, [&](std::size_t head) {
            attend_on_average(head_of(heads, head), means.data_ptr<float>() + head * means.size(1));
        });
        context->save_for_backward({heads});
        return means;
    }

    static std::vector<Tensor> backward(torch::autograd::AutogradContext* context,
                                        const std::vector<Tensor>& gradients) {
        const Tensor heads = context->get_saved_variables()[0];
        const Tensor of_means = gradients[0].contiguous();
        const Tensor of_heads = at::empty_like(heads);
        parallel_for(heads.size(0), {}, [&](std::size_t head) {
            attend_on_average_back(head_of(heads, head), of_means.const_data_ptr<float>() + head * of_means.size(1),
                                   of_heads.data_ptr<float>() + head * heads.stride(0));
        });
        return {of_heads};
    }
};

class SelfAttention {
public:
    SelfAttention(Parameters& parameters, int inputs, int width)
        : projection_(parameters, "attention", inputs, 3 * width) {
        Archive::require(width > 0 && width % attention_heads == 0, "attention");
    }

    /// The mean over the steps. Each step's value is added to what it attends to, so that a step's own evidence always
    /// gets through.
    Tensor operator()(const Tensor& sequences) const {
        const Tensor heads = projection_(sequences).unflatten(2, {3, attention_heads, -1}).permute({0, 3, 2, 4, 1});
        return MeanAttention::apply(heads.cpu().contiguous().flatten(0, 1))
            .view({sequences.size(0), -1})
            .to(sequences.device());
    }

private:
    Linear projection_;
};

/// Three BiLSTMs that each read all before them, and attention over them all; or one plain BiLSTM.
class BilstmNetwork : public SequenceNetwork {
public:
    BilstmNetwork(Parameters& parameters, const SequenceTask& task)
        : rates_(task.dropout), words_(word_table(parameters, task)) {
        const SequenceShape& shape = task.shape;
        int width = shape.embedding;
        if (shape.tags > 0) {
            tags_ = parameters.uniform("tags", {shape.tags, tag_dimensions}, 1);
            width += tag_dimensions;
        }
        if (shape.subwords > 0) {
            const std::array<std::int64_t, 2> size{shape.subwords, shape.embedding};
            subwords_ = parameters.add(
                "subwords", size, [&] { return at::zeros(size); }, subword_pace);
        }
        const bool dense = shape.kind == SequenceShape::Kind::DenseBilstm;
        for (int layer = 1; layer <= (dense ? 3 : 1); ++layer, width += 2 * shape.hidden)
            layers_.emplace_back(parameters, QString("layer%1").arg(layer), Recurrent::Cell::Lstm, width, shape.hidden,
                                 true);
        if (dense)
            attention_.emplace(parameters, width, shape.dense);
        const int pooled = dense ? shape.dense : 2 * shape.hidden;
        window_norm_.emplace(parameters, "window_norm", pooled);
        output_.emplace(parameters, "output", pooled, shape.classes);
    }

    Tensor embed(Steps steps, Dropout& /*dropout*/) const override {
        std::vector<std::span<const int>> rest(steps.begin(), steps.end());
        Tensor words = mean_rows(words_, take_firsts(rest));
        const Tensor tags = tags_.defined() ? mean_rows(tags_, take_firsts(rest)) : Tensor();
        if (subwords_.defined())
            words = words + mean_rows(subwords_, rest);
        return tags.defined() ? at::cat({words, tags}, 1) : words;
    }

    Tensor classify(const Tensor& embedded, const Tensor& windows, Dropout& dropout) const override {
        std::vector<Tensor> outputs{dropout(at::embedding(embedded, windows), rates_.input)};
        for (const Recurrent& layer : layers_)
            outputs.push_back(dropout(layer(at::cat(outputs, 2)), rates_.inner));
        const Tensor pooled = attention_ ? (*attention_)(at::cat(outputs, 2)) : outputs.back().mean(1);
        return (*output_)(dropout((*window_norm_)(pooled), rates_.output));
    }

private:
    DropoutRates rates_;
    Tensor words_;
    Tensor tags_;
    Tensor subwords_;
    std::vector<Recurrent> layers_;
    std::optional<SelfAttention> attention_;
    std::optional<BatchNorm> window_norm_;
    std::optional<Linear> output_;
};

} // namespace

std::unique_ptr<const SequenceNetwork> bilstm_network(Parameters& parameters, const SequenceTask& task) {
    return std::make_unique<BilstmNetwork>(parameters, task);
}

} // namespace ductus

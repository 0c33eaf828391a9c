#include "core/neural/sequence_network.h"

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

class SelfAttention {
public:
    SelfAttention(Parameters& parameters, int inputs, int width)
        : projection_(parameters, "attention", inputs, 3 * width) {
        Archive::require(width > 0 && width % attention_heads == 0, "attention");
    }

    /// Each step's value is added to what it attends to, so that a step's own evidence always gets through.
    Tensor operator()(const Tensor& sequences) const {
        const std::vector<Tensor> parts =
            projection_(sequences).unflatten(2, {3, attention_heads, -1}).permute({2, 0, 3, 1, 4}).unbind();
        return (at::scaled_dot_product_attention(parts[0], parts[1], parts[2]) + parts[2]).transpose(1, 2).flatten(2);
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
        const Tensor steps = attention_ ? (*attention_)(at::cat(outputs, 2)) : outputs.back();
        return (*output_)(dropout((*window_norm_)(steps.mean(1)), rates_.output));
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

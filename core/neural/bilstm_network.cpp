#include "core/neural/mean_self_attention.h"
#include "core/neural/sequence_network.h"

namespace ductus {
namespace {

constexpr int tag_dimensions = 30;
constexpr int attention_heads = 20;

constexpr double bilstm_word_pace = 15;
/// Each is one of about a dozen in a word's mean, and starts from nothing.
constexpr double subword_pace = 60;

/// Removes each step's first symbol, if it has one, and returns them as steps of their own.
std::vector<std::span<const int>> take_firsts(std::vector<std::span<const int>>& steps) {
    std::vector<std::span<const int>> firsts;
    for (std::span<const int>& step : steps) {
        firsts.push_back(step.first(step.empty() ? 0 : 1));
        step = step.subspan(firsts.back().size());
    }
    return firsts;
}

/// mean_rows of the symbols that dropout spares.
Tensor thinned_mean_rows(const Tensor& table, Steps steps, Dropout& dropout, double rate) {
    if (rate <= 0)
        return mean_rows(table, steps);
    std::vector<std::vector<int>> spared(steps.size());
    for (std::size_t step = 0; step < steps.size(); ++step) {
        spared[step].reserve(steps[step].size());
        std::ranges::copy_if(steps[step], std::back_inserter(spared[step]), [&](int) { return !dropout.drops(rate); });
    }
    return mean_rows(table, std::vector<std::span<const int>>(spared.begin(), spared.end()));
}

class SelfAttention {
public:
    SelfAttention(Parameters& parameters, int inputs, int width)
        : projection_(parameters, "attention", inputs, 3 * width) {
        Archive::require(width > 0 && width % attention_heads == 0, "attention");
    }

    Tensor operator()(const Tensor& sequences) const {
        return mean_self_attention(projection_(sequences).unflatten(2, {3, attention_heads, -1}));
    }

private:
    Linear projection_;
};

/// Three BiLSTMs that each read all before them, and attention over them all; or one plain BiLSTM.
class BilstmNetwork : public SequenceNetwork {
public:
    BilstmNetwork(Parameters& parameters, const SequenceTask& task)
        : rates_(task.dropout), words_(word_table(parameters, task, bilstm_word_pace)) {
        const SequenceShape& shape = task.shape;
        int width = shape.embedding;
        if (shape.tags > 0) {
            const std::array<std::int64_t, 2> size{shape.tags, tag_dimensions};
            tags_ = parameters.table("tags", size, [&] { return parameters.drawn(size, 1); });
            width += tag_dimensions;
        }
        if (shape.subwords > 0) {
            const std::array<std::int64_t, 2> size{shape.subwords, shape.embedding};
            subwords_ = parameters.table(
                "subwords", size, [&] { return at::zeros(size); }, subword_pace);
        }
        const bool dense = shape.kind == SequenceShape::Kind::DenseBilstm;
        for (int layer = 1; layer <= (dense ? 3 : 1); ++layer, width += 2 * shape.hidden)
            layers_.emplace_back(parameters, QString("layer%1").arg(layer), RecurrentCell::Lstm, width, shape.hidden,
                                 true);
        if (dense)
            attention_.emplace(parameters, width, shape.dense);
        const int pooled = dense ? shape.dense : 2 * shape.hidden;
        window_norm_.emplace(parameters, "window_norm", pooled);
        output_.emplace(parameters, "output", pooled, shape.classes);
    }

    Regimen regimen() const override { return {.weight_decay = 0.015, .averaged_one_in = 4, .row_damping = 0.5}; }

    Tensor embed(Steps steps, Dropout& dropout) const override {
        std::vector<std::span<const int>> rest(steps.begin(), steps.end());
        // With letter sequences, they and the word must each learn to do without the others.
        Tensor words = thinned_mean_rows(words_, take_firsts(rest), dropout, subwords_.defined() ? rates_.symbols : 0);
        const Tensor tags = tags_.defined() ? mean_rows(tags_, take_firsts(rest)) : Tensor();
        if (subwords_.defined())
            words = words + thinned_mean_rows(subwords_, rest, dropout, rates_.symbols);
        return tags.defined() ? at::cat({words, tags}, 1) : words;
    }

    Tensor classify(const Tensor& embedded, const Tensor& windows, Dropout& dropout) const override {
        Tensor all = dropout(picked_rows(embedded, windows), rates_.input);
        for (const Recurrent& layer : layers_) {
            const Tensor found = dropout(layer(all), rates_.inner);
            all = attention_ ? at::cat({all, found}, 2) : found;
        }
        const Tensor pooled = attention_ ? (*attention_)(all) : all.mean(0);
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

#include "core/base/parallel.h"
#include "core/neural/kernels/word_convolution.h"
#include "core/neural/sequence_network.h"

#include <torch/csrc/autograd/custom_function.h>

namespace ductus {
namespace {

/// The words of a batch, kept as tensors so that they last until the gradient is taken.
struct Spellings {
    Tensor symbols;
    Tensor starts;

    std::int64_t count() const { return starts.numel() - 1; }
    std::span<const int> operator[](std::size_t word) const {
        const int* const start = starts.const_data_ptr<int>() + word;
        return {symbols.const_data_ptr<int>() + start[0], std::size_t(start[1] - start[0])};
    }
};

struct WordConvolution : torch::autograd::Function<WordConvolution> {
    static Tensor forward(torch::autograd::AutogradContext* context, const Tensor& table, const Tensor& biases,
                          const Tensor& symbols, const Tensor& starts) {
        const Spellings words{symbols, starts};
        Tensor responses = at::empty({words.count(), word_filters});
        const Tensor places = at::empty({words.count(), word_filters}, at::kInt);
        parallel_for(words.count(), {}, [&](std::size_t word) {
            convolve_word(table.const_data_ptr<float>(), biases.const_data_ptr<float>(), words[word],
                          responses.data_ptr<float>() + word * word_filters,
                          places.data_ptr<int>() + word * word_filters);
        });
        context->save_for_backward({symbols, starts, places});
        context->saved_data["alphabet"] = table.size(0);
        return responses;
    }

    static std::vector<Tensor> backward(torch::autograd::AutogradContext* context,
                                        const std::vector<Tensor>& gradients) {
        const std::vector<Tensor> saved = context->get_saved_variables();
        const Spellings words{saved[0], saved[1]};
        const Tensor gradient = gradients[0] * saved[2].to(at::kFloat).ge_(0);
        // Each part has a table of its own, so that the order of the sums is fixed.
        const std::int64_t parts = std::min(threads_at_hand(), 4);
        const Tensor tables = at::zeros({parts, context->saved_data["alphabet"].toInt(), filter_columns});
        const Tensor rows = gradient.contiguous();
        parallel_for(parts, {}, [&](std::size_t part) {
            for (auto word = std::int64_t(part); word < words.count(); word += parts)
                convolve_word_back(rows.const_data_ptr<float>() + word * word_filters, words[word],
                                   saved[2].const_data_ptr<int>() + word * word_filters,
                                   tables.data_ptr<float>() + part * tables.stride(0));
        });
        return {parts == 1 ? tables[0] : tables.sum(0), gradient.sum(0), {}, {}};
    }
};

/// A filter starts by answering to few words, like an n-gram. Without this and the two batch norms, what all words have
/// in common drowns what tells writers apart, and the network stays at chance for many epochs.
constexpr double first_filter_bias = -0.8;
/// So many inputs at full size would saturate the encoder's gates.
constexpr double word_scale = 0.3;

class Highway {
public:
    /// It starts by carrying most of its input through.
    Highway(Parameters& parameters, const QString& name, int width)
        : transform_(parameters, name + ".transform", width, width),
          gate_(parameters, name + ".gate", width, width, -2) {}

    Tensor operator()(const Tensor& values) const {
        return at::lerp(values, transform_(values).relu(), gate_(values).sigmoid());
    }

private:
    Linear transform_;
    Linear gate_;
};

class RdnnNetwork : public SequenceNetwork {
public:
    RdnnNetwork(Parameters& parameters, const SequenceShape& shape, const DropoutRates& rates)
        : rates_(rates), characters_(parameters.uniform("characters", {shape.symbols, shape.embedding}, 1)),
          filters_(parameters.uniform("filters", {filter_columns, shape.embedding}, std::sqrt(0.6 / shape.embedding))),
          filter_biases_(parameters.constant("filter_biases", word_filters, first_filter_bias)),
          word_norm_(parameters, "word_norm", word_filters),
          encoder_(parameters, "encoder", RecurrentCell::Lstm, word_filters, shape.hidden, true),
          highways_{Highway(parameters, "highway1", 2 * shape.hidden),
                    Highway(parameters, "highway2", 2 * shape.hidden)},
          decoder_(parameters, "decoder", RecurrentCell::Lstm, 2 * shape.hidden, shape.hidden, true),
          window_norm_(parameters, "window_norm", 2 * shape.hidden), dense_{Linear(parameters, "dense1",
                                                                                   2 * shape.hidden, shape.dense),
                                                                            Linear(parameters, "dense2", shape.dense,
                                                                                   shape.dense)},
          output_(parameters, "output", shape.dense, shape.classes),
          shortcut_(parameters, "shortcut", 2 * shape.hidden, shape.classes),
          fixed_table_(characters_.requires_grad() ? Tensor() : table()) {}

    Regimen regimen() const override { return {.averaged_one_in = 4}; }

    Tensor embed(Steps steps, Dropout& dropout) const override {
        std::vector<int> symbols;
        std::vector<int> starts{0};
        for (const std::span<const int> step : steps) {
            symbols.insert(symbols.end(), step.begin(), step.end());
            starts.push_back(int(symbols.size()));
        }
        const Tensor words = WordConvolution::apply(fixed_table_.defined() ? fixed_table_ : table(),
                                                    filter_biases_.cpu(), at::tensor(symbols), at::tensor(starts));
        return encoder_.project(dropout(word_norm_(words.to(filters_.device())) * word_scale, rates_.input));
    }

    Tensor classify(const Tensor& embedded, const Tensor& windows, Dropout& dropout) const override {
        Tensor values = dropout.across_steps(encoder_.over_projected(picked_rows(embedded, windows)), rates_.inner);
        for (const Highway& highway : highways_)
            values = highway(values);
        const Tensor pooled = window_norm_(decoder_(values).mean(0));
        values = pooled;
        for (const Linear& layer : dense_)
            values = dropout(layer(values).relu(), rates_.output);
        return output_(values) + shortcut_(pooled);
    }

private:
    Tensor table() const { return quick_linear(characters_, filters_).cpu().contiguous(); }

    DropoutRates rates_;
    Tensor characters_;
    Tensor filters_;
    Tensor filter_biases_;
    BatchNorm word_norm_;
    Recurrent encoder_;
    std::array<Highway, 2> highways_;
    Recurrent decoder_;
    BatchNorm window_norm_;
    std::array<Linear, 2> dense_;
    Linear output_;
    Linear shortcut_;
    /// Once training is over.
    Tensor fixed_table_;
};

} // namespace

std::unique_ptr<const SequenceNetwork> rdnn_network(Parameters& parameters, const SequenceTask& task) {
    return std::make_unique<RdnnNetwork>(parameters, task.shape, task.dropout);
}

} // namespace ductus

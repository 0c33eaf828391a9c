#include "core/neural/encoder/encoder_layers.h"

#include "core/neural/encoder/rounded_product.h"

namespace ductus {
namespace {

/// As in the pretraining of both.
constexpr double encoder_dropout = 0.1;

template <class Value>
std::span<const Value> elements_of(const Tensor& contiguous) {
    return {contiguous.const_data_ptr<Value>(), std::size_t(contiguous.numel())};
}

std::function<Tensor(const Tensor&)> linear_step(const EncoderPart& weights, const Tensor& biases) {
    if (!weights.step_sizes.defined() || !biases.is_cpu())
        return [matrix = weights.floats(), biases](const Tensor& values) { return at::linear(values, matrix, biases); };
    return [product = RoundedProduct(elements_of<std::int8_t>(weights.values), elements_of<float>(weights.step_sizes),
                                     elements_of<float>(biases)),
            width = biases.numel()](const Tensor& values) {
        const Tensor outputs = at::empty({RoundedProduct::room_for(values.size(0)), width});
        product.apply(elements_of<float>(values.contiguous()), outputs.data_ptr<float>());
        return outputs.narrow(0, 0, values.size(0));
    };
}

} // namespace

std::vector<EncoderPart> split_into_parts(const Tensor& floats, const Tensor& steps,
                                          const std::vector<EncoderShape::Part>& parts) {
    std::vector<std::int64_t> sizes;
    sizes.reserve(parts.size());
    for (const EncoderShape::Part& part : parts)
        sizes.push_back(steps.defined() ? part.rows : part.size());
    const std::vector<Tensor> pieces = floats.split_with_sizes(sizes);
    std::vector<EncoderPart> split;
    std::int64_t used_steps = 0;
    for (const EncoderShape::Part& part : parts) {
        const Tensor& piece = pieces[split.size()];
        if (part.columns == 0)
            split.push_back({piece});
        else if (!steps.defined())
            split.push_back({piece.view({part.rows, part.columns})});
        else
            split.push_back({steps.narrow(0, used_steps, part.size()).view({part.rows, part.columns}), piece});
        used_steps += part.rows * part.columns;
    }
    return split;
}

EncoderLayer::EncoderLayer(const EncoderShape& shape, const Tensor& floats, const Tensor& steps) : shape_(shape) {
    std::vector<EncoderShape::Part> layout = shape.layer_parts();
    layout.erase(layout.begin(), layout.begin() + 4);
    layout[0] = {"queries, keys and values", 3 * shape.width, shape.width};
    layout[1] = {"their biases", 3 * shape.width};
    // Each step takes two parts, a weight and a bias.
    const std::vector<EncoderPart> parts = split_into_parts(floats, steps, layout);
    const auto linear = [&](std::size_t step) { return linear_step(parts[2 * step], parts[2 * step + 1].values); };
    const auto norm = [&](std::size_t step) {
        return [shape, weight = parts[2 * step].values, bias = parts[2 * step + 1].values](const Tensor& values) {
            return at::layer_norm(values, {shape.width}, weight, bias, shape.epsilon);
        };
    };
    project_ = linear(0);
    mix_heads_ = linear(1);
    norm_attended_ = norm(2);
    widen_ = linear(3);
    narrow_ = linear(4);
    norm_output_ = norm(5);
}

Tensor EncoderLayer::attend(const Tensor& projected) const {
    const std::vector<Tensor> by_head =
        projected.view({1, -1, 3, shape_.heads, shape_.width / shape_.heads}).permute({2, 0, 3, 1, 4}).unbind();
    return at::scaled_dot_product_attention(by_head[0], by_head[1], by_head[2])
        .transpose(1, 2)
        .reshape({-1, shape_.width});
}

EncoderLayer::Halfway EncoderLayer::begin(const Tensor& tokens, const SequenceLengths& lengths,
                                          Dropout& dropout) const {
    std::vector<Tensor> sequences = project_(tokens).split_with_sizes(lengths);
    for (Tensor& sequence : sequences)
        sequence = attend(sequence);
    const Tensor attended = norm_attended_(dropout(mix_heads_(at::cat(sequences)), encoder_dropout) + tokens);
    return {attended, at::gelu(widen_(attended))};
}

Tensor EncoderLayer::finish(const Halfway& halfway, Dropout& dropout) const {
    return norm_output_(dropout(narrow_(halfway.activations), encoder_dropout) + halfway.attended);
}

Tensor EncoderLayer::operator()(const Tensor& tokens, const SequenceLengths& lengths, Dropout& dropout) const {
    return finish(begin(tokens, lengths, dropout), dropout);
}

Tensor pool_sequences(const Tensor& tokens, const SequenceLengths& lengths, Pooling pooling) {
    std::vector<Tensor> sequences = tokens.split_with_sizes(lengths);
    for (Tensor& sequence : sequences)
        sequence = pooling == Pooling::Mean ? sequence.mean(0) : sequence[0];
    return at::stack(sequences);
}

} // namespace ductus

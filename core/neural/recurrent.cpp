#include "core/neural/recurrent.h"

#include "core/base/parallel.h"
#include "core/neural/layers.h"

#include <torch/csrc/autograd/custom_function.h>

namespace ductus {
namespace {

/// Fewer windows would leave a thread waiting for the weights.
constexpr std::size_t least_strand_windows = 4;

void for_each_strand(const Recurrence& layer, const std::function<void(const Strand&)>& work) {
    const std::size_t parts =
        std::max<std::size_t>(1, std::min(threads_at_hand() / layer.directions, layer.windows / least_strand_windows));
    parallel_for(parts * layer.directions, {}, [&](std::size_t strand) {
        const std::size_t part = strand / layer.directions;
        const std::size_t first = part * layer.windows / parts;
        work({strand % layer.directions, first, (part + 1) * layer.windows / parts - first});
    });
}

/// `weights` are [direction, gate, unit], and `biases` [direction, gate].
struct RecurrentPassage : torch::autograd::Function<RecurrentPassage> {
    static Recurrence layer_of(RecurrentCell cell, const Tensor& weights, const Tensor& outputs, const Tensor& notes) {
        return {cell,
                std::size_t(outputs.size(0)),
                std::size_t(outputs.size(1)),
                std::size_t(weights.size(0)),
                std::size_t(weights.size(2)),
                outputs.data_ptr<float>(),
                notes.data_ptr<float>()};
    }

    static float* of_direction(const Tensor& all, std::size_t direction) {
        return all.data_ptr<float>() + direction * all.stride(0);
    }

    static Tensor forward(torch::autograd::AutogradContext* context, const Tensor& inputs, const Tensor& weights,
                          const Tensor& biases, RecurrentCell cell) {
        Tensor outputs = at::empty({inputs.size(0), inputs.size(1), weights.size(0) * weights.size(2)});
        const Tensor notes = at::empty({outputs.numel() * notes_of(cell)});
        const Tensor by_unit = weights.transpose(1, 2).contiguous();
        const Recurrence layer = layer_of(cell, weights, outputs, notes);
        for_each_strand(layer, [&](const Strand& strand) {
            recur(layer, strand, inputs.const_data_ptr<float>(), of_direction(by_unit, strand.direction),
                  of_direction(biases, strand.direction));
        });
        context->save_for_backward({weights, outputs, notes});
        context->saved_data["cell"] = int(cell);
        return outputs;
    }

    static std::vector<Tensor> backward(torch::autograd::AutogradContext* context,
                                        const std::vector<Tensor>& gradients) {
        const std::vector<Tensor> saved = context->get_saved_variables();
        const Tensor& weights = saved[0];
        const Recurrence layer =
            layer_of(RecurrentCell(context->saved_data["cell"].toInt()), weights, saved[1], saved[2]);
        const Tensor of_outputs = gradients[0].contiguous();
        const Tensor of_inputs = at::empty({saved[1].size(0), saved[1].size(1), weights.size(0) * weights.size(1)});
        const Tensor of_states = layer.cell == RecurrentCell::Gru ? at::empty_like(of_inputs) : of_inputs;
        for_each_strand(layer, [&](const Strand& strand) {
            recur_back(layer, strand, of_direction(weights, strand.direction),
                       {of_outputs.const_data_ptr<float>(), of_inputs.data_ptr<float>(), of_states.data_ptr<float>()});
        });
        const Tensor of_weights = at::empty_like(weights);
        for (std::size_t direction = 0; direction < layer.directions; ++direction)
            recurrent_weights_back(layer, direction, of_states.const_data_ptr<float>(),
                                   of_direction(of_weights, direction));
        return {of_inputs, of_weights, sum_of_rows(of_states).view({weights.size(0), -1}), {}};
    }
};

} // namespace

Recurrent::Recurrent(Parameters& parameters, const QString& name, RecurrentCell cell, int inputs, int hidden,
                     bool both_ways)
    : cell_(cell), hidden_(hidden), both_ways_(both_ways) {
    const int gates = hidden * gates_of(cell);
    for (int direction = 0; direction <= int(both_ways); ++direction) {
        const QString prefix = name + (direction == 0 ? ".forward" : ".backward");
        weights_.push_back(parameters.glorot(prefix + ".input", gates, inputs));
        weights_.push_back(parameters.glorot(prefix + ".state", gates, hidden));
        weights_.push_back(parameters.constant(prefix + ".input_bias", gates, 0));
        weights_.push_back(parameters.constant(prefix + ".state_bias", gates, 0));
    }
}

std::vector<Tensor> Recurrent::all_of(Weight kind) const {
    return both_ways_ ? std::vector{weights_[kind], weights_[WeightKinds + kind]} : std::vector{weights_[kind]};
}

// On a graphics processor, Torch's own layer does both halves at once.

Tensor Recurrent::project(const Tensor& inputs) const {
    return inputs.is_cpu() ? quick_linear(inputs, at::cat(all_of(InputWeights)), at::cat(all_of(InputBiases))) : inputs;
}

Tensor Recurrent::over_projected(const Tensor& projected) const {
    if (!projected.is_cpu())
        return by_torch(projected);
    return RecurrentPassage::apply(projected.contiguous(), at::stack(all_of(StateWeights)),
                                   at::stack(all_of(StateBiases)), cell_);
}

Tensor Recurrent::by_torch(const Tensor& sequences) const {
    const Tensor rest = sequences.new_zeros({both_ways_ ? 2 : 1, sequences.size(1), hidden_});
    const bool training = at::GradMode::is_enabled();
    if (cell_ == RecurrentCell::Lstm)
        return std::get<0>(at::lstm(sequences, {rest, rest}, weights_, true, 1, 0, training, both_ways_, false));
    if (cell_ == RecurrentCell::Gru)
        return std::get<0>(at::gru(sequences, rest, weights_, true, 1, 0, training, both_ways_, false));
    return std::get<0>(at::rnn_tanh(sequences, rest, weights_, true, 1, 0, training, both_ways_, false));
}

} // namespace ductus

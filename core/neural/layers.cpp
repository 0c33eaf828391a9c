#include "core/neural/layers.h"

namespace ductus {

Tensor Dropout::masked(const Tensor& values, at::IntArrayRef shape, double rate) {
    if (!random_ || rate <= 0)
        return values;
    // One random byte for each value: Torch's own draws take longer than the layers between them.
    const std::int64_t count = c10::multiply_integers(shape);
    std::vector<std::uint64_t> bits((count + 7) / 8);
    for (std::uint64_t& eight : bits)
        eight = random_->bits();
    const auto least = std::int64_t(std::min(255.0, std::round(256 * rate)));
    const Tensor kept = at::from_blob(bits.data(), shape, at::kByte).to(values.device(), at::kFloat);
    return values * kept.ge_(least).mul_(256.0 / double(256 - least));
}

Tensor Dropout::operator()(const Tensor& values, double rate) {
    return masked(values, values.sizes(), rate);
}

Tensor Dropout::across_steps(const Tensor& values, double rate) {
    return masked(values, {values.size(0), 1, values.size(2)}, rate);
}

Linear::Linear(Parameters& parameters, const QString& name, int inputs, int outputs, double first_bias)
    : weight(parameters.glorot(name + ".weight", outputs, inputs)),
      bias(parameters.constant(name + ".bias", outputs, first_bias)) {}

BatchNorm::BatchNorm(Parameters& parameters, const QString& name, int width)
    : mean_(parameters.statistic(name + ".mean", width, 0)),
      variance_(parameters.statistic(name + ".variance", width, 1)) {}

Tensor BatchNorm::operator()(const Tensor& rows) const {
    // A few rows say too little about the spread.
    const bool learning = at::GradMode::is_enabled() && rows.size(0) >= 4;
    return at::batch_norm(rows, {}, {}, mean_, variance_, learning, 0.05, 1e-4, false);
}

Recurrent::Recurrent(Parameters& parameters, const QString& name, Cell cell, int inputs, int hidden, bool both_ways)
    : cell_(cell), hidden_(hidden), both_ways_(both_ways) {
    const int gates = hidden * (cell == Cell::Lstm ? 4 : cell == Cell::Gru ? 3 : 1);
    for (int direction = 0; direction <= int(both_ways); ++direction) {
        const QString prefix = name + (direction == 0 ? ".forward" : ".backward");
        weights_.push_back(parameters.glorot(prefix + ".input", gates, inputs));
        weights_.push_back(parameters.glorot(prefix + ".state", gates, hidden));
        weights_.push_back(parameters.constant(prefix + ".input_bias", gates, 0));
        weights_.push_back(parameters.constant(prefix + ".state_bias", gates, 0));
    }
}

Tensor Recurrent::operator()(const Tensor& sequences) const {
    const Tensor rest = sequences.new_zeros({both_ways_ ? 2 : 1, sequences.size(0), hidden_});
    const bool training = at::GradMode::is_enabled();
    if (cell_ == Cell::Lstm)
        return std::get<0>(at::lstm(sequences, {rest, rest}, weights_, true, 1, 0, training, both_ways_, true));
    if (cell_ == Cell::Gru)
        return std::get<0>(at::gru(sequences, rest, weights_, true, 1, 0, training, both_ways_, true));
    return std::get<0>(at::rnn_tanh(sequences, rest, weights_, true, 1, 0, training, both_ways_, true));
}

Tensor Recurrent::project(const Tensor& inputs) const {
    return at::linear(inputs, at::cat({weights_[0], weights_[4]}),
                      at::cat({weights_[2] + weights_[3], weights_[6] + weights_[7]}));
}

Tensor Recurrent::over_projected(const Tensor& projected, const Tensor& steps) const {
    // Both directions advance together: the second reads the steps from the end.
    const Tensor rows = at::stack({2 * steps.t(), 2 * steps.t().flip(0) + 1}, 1);
    const Tensor inputs = at::embedding(projected.view({-1, 4 * hidden_}), rows);
    const Tensor recurrence = at::stack({weights_[1].t(), weights_[5].t()});
    Tensor state = projected.new_zeros({2, steps.size(0), hidden_});
    Tensor memory = state;
    std::vector<Tensor> states;
    for (const Tensor& input : inputs.unbind()) {
        const std::vector<Tensor> gates = at::baddbmm(input, state, recurrence).chunk(4, 2);
        memory = at::addcmul(gates[1].sigmoid() * memory, gates[0].sigmoid(), gates[2].tanh());
        state = gates[3].sigmoid() * memory.tanh();
        states.push_back(state);
    }
    const std::vector<Tensor> directions = at::stack(states, 2).unbind();
    return at::cat({directions[0], directions[1].flip(1)}, 2);
}

} // namespace ductus

#pragma once

#include "core/base/archive.h"

#include <numeric>

namespace ductus::testing {

/// The RDNN written out from its equations, one number at a time.
class RdnnByDefinition {
public:
    using Vector = std::vector<double>;

    explicit RdnnByDefinition(Archive weights) : weights_(std::move(weights)) {}

    /// Of one window of words, each a list of symbols. Their mean is 0.
    Vector logits(const std::vector<std::vector<int>>& words) const {
        std::vector<Vector> steps;
        for (const std::vector<int>& word : words) {
            steps.push_back(standardised("word_norm", convolved(word)));
            for (double& value : steps.back())
                value *= 0.3;
        }
        steps = bilstm("encoder", steps);
        for (Vector& step : steps)
            step = highway("highway2", highway("highway1", step));
        steps = bilstm("decoder", steps);
        Vector pooled(steps.front().size());
        for (const Vector& step : steps)
            for (std::size_t i = 0; i < pooled.size(); ++i)
                pooled[i] += step[i] / double(steps.size());
        pooled = standardised("window_norm", pooled);
        Vector logits =
            sum(linear("output", relu(linear("dense2", relu(linear("dense1", pooled))))), linear("shortcut", pooled));
        const double mean = std::reduce(logits.begin(), logits.end()) / double(logits.size());
        for (double& logit : logits)
            logit -= mean;
        return logits;
    }

private:
    static constexpr std::size_t embedding = 30;

    static double sigmoid(double value) { return 1 / (1 + std::exp(-value)); }
    static Vector relu(Vector values) {
        for (double& value : values)
            value = std::max(value, 0.0);
        return values;
    }
    static Vector sum(Vector first, const Vector& second) {
        std::ranges::transform(first, second, first.begin(), std::plus());
        return first;
    }

    Vector affine(const QString& weight, const QString& bias, const Vector& input) const {
        const auto weights = weights_.view<float>(weight);
        const auto biases = weights_.view<float>(bias);
        Vector output(biases.size());
        for (std::size_t row = 0; row < output.size(); ++row)
            output[row] =
                std::inner_product(input.begin(), input.end(), &weights[row * input.size()], double(biases[row]));
        return output;
    }
    Vector linear(const QString& name, const Vector& input) const {
        return affine(name + ".weight", name + ".bias", input);
    }

    Vector standardised(const QString& name, Vector values) const {
        const auto means = weights_.view<float>(name + ".mean");
        const auto variances = weights_.view<float>(name + ".variance");
        for (std::size_t i = 0; i < values.size(); ++i)
            values[i] = (values[i] - means[i]) / std::sqrt(variances[i] + 1e-4);
        return values;
    }

    Vector convolved(const std::vector<int>& word) const {
        const auto characters = weights_.view<float>("characters");
        const auto filters = weights_.view<float>("filters");
        const auto biases = weights_.view<float>("filter_biases");
        const int length = int(word.size());
        Vector responses;
        int first_row = 0;
        for (const auto& [width, count] : {std::pair{3, 64}, {4, 128}, {5, 256}, {7, 512}}) {
            for (int filter = 0; filter < count; ++filter) {
                double best = 0;
                for (int place = 0; place <= std::max(0, length - width); ++place) {
                    double response = biases[responses.size()];
                    for (int offset = 0; offset < width && place + offset < length; ++offset) {
                        const auto character = characters.subspan(word[place + offset] * embedding, embedding);
                        response =
                            std::inner_product(character.begin(), character.end(),
                                               &filters[(first_row + offset * count + filter) * embedding], response);
                    }
                    best = std::max(best, response);
                }
                responses.push_back(best);
            }
            first_row += width * count;
        }
        return responses;
    }

    Vector highway(const QString& name, Vector values) const {
        const Vector transformed = relu(linear(name + ".transform", values));
        const Vector gates = linear(name + ".gate", values);
        for (std::size_t i = 0; i < values.size(); ++i)
            values[i] = transformed[i] * sigmoid(gates[i]) + values[i] * (1 - sigmoid(gates[i]));
        return values;
    }

    std::vector<Vector> bilstm(const QString& name, const std::vector<Vector>& inputs) const {
        std::vector<Vector> outputs(inputs.size());
        for (const bool backward : {false, true}) {
            const QString prefix = name + (backward ? ".backward" : ".forward");
            const std::size_t size = weights_.view<float>(prefix + ".state_bias").size() / 4;
            Vector state(size);
            Vector memory(size);
            for (std::size_t turn = 0; turn < inputs.size(); ++turn) {
                const std::size_t step = backward ? inputs.size() - 1 - turn : turn;
                const Vector gates = sum(affine(prefix + ".input", prefix + ".input_bias", inputs[step]),
                                         affine(prefix + ".state", prefix + ".state_bias", state));
                for (std::size_t i = 0; i < size; ++i) {
                    memory[i] =
                        sigmoid(gates[size + i]) * memory[i] + sigmoid(gates[i]) * std::tanh(gates[2 * size + i]);
                    state[i] = sigmoid(gates[3 * size + i]) * std::tanh(memory[i]);
                }
                outputs[step].insert(outputs[step].end(), state.begin(), state.end());
            }
        }
        return outputs;
    }

    Archive weights_;
};

} // namespace ductus::testing

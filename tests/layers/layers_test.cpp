#include "tests/support/test.h"

// Torch's headers use this name.
#undef slots

#include "core/neural/layers.h"
#include "core/neural/lookups.h"
#include "core/neural/mean_self_attention.h"
#include "core/neural/optimiser.h"
#include "core/neural/recurrent.h"

#include <torch/csrc/autograd/autograd.h>

using namespace ductus;

/// Ductus's own layers against Torch's, which work in double precision here.
class LayersTest : public QObject {
    Q_OBJECT

    using Tensors = std::vector<Tensor>;

    Random random_{16};

    std::int64_t up_to(std::size_t most) { return 1 + std::int64_t(random_.below(most)); }

    Tensor noise(at::IntArrayRef shape, double limit = 1) {
        return Parameters(random_.bits(), at::kCPU).uniform("noise", shape, limit);
    }

    static bool is_close(const Tensor& found, const Tensor& expected) {
        return found.sizes() == expected.sizes() &&
               at::allclose(found.to_dense().to(at::kDouble), expected.to(at::kDouble), 1e-4, 3e-5);
    }

    /// Whether `found` and its gradient by each of the `inputs` are those of the `definition`.
    bool follows(const Tensor& found, const Tensors& inputs, const std::function<Tensor(const Tensors&)>& definition) {
        Tensors precise;
        for (const Tensor& input : inputs)
            precise.push_back(input.detach().to(at::kDouble).requires_grad_());
        const Tensor expected = definition(precise);
        const Tensor slopes = noise(found.sizes()).detach();
        return is_close(found, expected) &&
               std::ranges::equal(torch::autograd::grad({found}, inputs, {slopes}),
                                  torch::autograd::grad({expected}, precise, {slopes.to(at::kDouble)}), is_close);
    }

private Q_SLOTS:
    void a_linear_layer_is_torchs() {
        for (int trial = 0; trial < 20; ++trial) {
            const std::int64_t inputs = up_to(70), outputs = up_to(70);
            const Tensors given{noise({up_to(9), up_to(3), inputs}), noise({outputs, inputs}), noise({outputs})};
            QVERIFY(follows(quick_linear(given[0].transpose(0, 1), given[1], given[2]), given,
                            [](const Tensors& in) { return at::linear(in[0].transpose(0, 1), in[1], in[2]); }));
            QVERIFY(follows(quick_linear(given[0], given[1]), {given[0], given[1]},
                            [](const Tensors& in) { return at::linear(in[0], in[1]); }));
        }
    }

    void a_linear_layer_takes_no_inputs_and_refuses_the_wrong_number() {
        const Tensor biases = noise({3});
        QVERIFY(at::equal(quick_linear(at::empty({2, 0}), at::empty({3, 0}), biases), biases.expand({2, 3})));
        QVERIFY_THROWS_EXCEPTION(c10::Error, quick_linear(noise({2, 4}), noise({3, 5})));
    }

    void a_recurrent_layer_is_torchs() {
        for (int trial = 0; trial < 48; ++trial) {
            const auto cell = RecurrentCell(trial % 3);
            const bool both_ways = trial % 2 == 1;
            const std::int64_t steps = trial < 6 ? 1 : up_to(7), windows = up_to(11);
            const std::int64_t inputs = up_to(9), hidden = up_to(40);
            Parameters parameters(trial, at::kCPU);
            const Recurrent layer(parameters, "layer", cell, int(inputs), int(hidden), both_ways);
            // Large inputs saturate some gates.
            Tensors given{noise({steps, windows, inputs}, trial % 5 == 0 ? 20 : 2)};
            for (const Parameters::Entry& entry : parameters.entries()) {
                entry.value.detach().add_(noise(entry.value.sizes(), 0.2).detach());
                given.push_back(entry.value);
            }
            QVERIFY(follows(layer(given[0]), given, [&](const Tensors& in) {
                const Tensor rest = in[0].new_zeros({both_ways ? 2 : 1, windows, hidden});
                const at::TensorList weights = at::TensorList(in).slice(1);
                if (cell == RecurrentCell::Lstm)
                    return std::get<0>(at::lstm(in[0], {rest, rest}, weights, true, 1, 0, true, both_ways, false));
                if (cell == RecurrentCell::Gru)
                    return std::get<0>(at::gru(in[0], rest, weights, true, 1, 0, true, both_ways, false));
                return std::get<0>(at::rnn_tanh(in[0], rest, weights, true, 1, 0, true, both_ways, false));
            }));
        }
    }

    void mean_attention_follows_its_definition() {
        for (int trial = 0; trial < 20; ++trial) {
            const std::int64_t dimensions = up_to(9);
            const Tensor projected = noise({up_to(20), up_to(4), 3, up_to(20), dimensions}, 3);
            QVERIFY(follows(mean_self_attention(projected), {projected}, [&](const Tensors& in) {
                const Tensors parts = in[0].permute({2, 1, 3, 0, 4}).unbind();
                const Tensor shares = (at::matmul(parts[0], parts[1].mT()) / std::sqrt(dimensions)).softmax(3);
                return (at::matmul(shares, parts[2]) + parts[2]).mean(2).flatten(1);
            }));
        }
    }

    void lookups_pick_and_average_rows() {
        const Tensor table = noise({6, 19});
        const std::vector<int> repeated{4, 1, 4}, single{1};
        const std::vector<std::span<const int>> steps{repeated, {}, single};
        QVERIFY(follows(mean_rows(table, steps), {table}, [](const Tensors& in) {
            return at::stack({(2 * in[0][4] + in[0][1]) / 3, 0 * in[0][0], in[0][1]});
        }));
        QVERIFY(follows(mean_rows(table, Steps(steps).subspan(1, 1)), {table},
                        [](const Tensors& in) { return 0 * in[0].narrow(0, 0, 1); }));
        const Tensor indices = tensor_of(std::vector{5, 0, 5, 2, 2, 5}, at::kCPU).view({2, 3}).t();
        QVERIFY(follows(picked_rows(table, indices), {table},
                        [&](const Tensors& in) { return at::embedding(in[0], indices); }));
    }

    void dropout_keeps_the_mean_and_a_window_loses_the_same_at_each_step() {
        Dropout dropout{Random(1)};
        const Tensor kept = dropout.across_steps(at::ones({3, 100, 101}), 0.25);
        QVERIFY(at::equal(kept[0], kept[2]));
        QVERIFY(std::abs((kept == 0).to(at::kFloat).mean().item<double>() - 0.25) < 0.02);
        QVERIFY(is_close(kept, (kept != 0) / 0.75));
    }

    // The second row is read at every step, the first at two, and the third never.
    void a_tables_rows_learn_as_if_each_step_had_visited_them() {
        constexpr double rate = 0.05;
        constexpr int last_step = 60;
        const Regimen regimen{.weight_decay = 0.02, .averaged_one_in = 4, .row_damping = 0.5};
        const auto learn = [&](int interrupted_at) {
            Parameters parameters(1, at::kCPU);
            const Tensor table = parameters.table("table", {3, 1}, [] { return at::ones({3, 1}); });
            Optimiser optimiser(parameters, rate, regimen);
            for (int step = 1; step <= last_step; ++step) {
                const std::vector<int> rare{0}, common{1};
                std::vector<std::span<const int>> steps{common};
                if (step == 25 || step == 50)
                    steps.emplace_back(rare);
                optimiser.descend(mean_rows(table, steps).sum());
                if (step == interrupted_at) {
                    const Archive state = optimiser.save();
                    optimiser = Optimiser(parameters, rate, regimen);
                    optimiser.restore(state);
                }
            }
            optimiser.swap_average();
            const Tensor averages = table.detach().clone();
            optimiser.swap_average();
            return at::cat({table.detach(), averages}, 1);
        };
        const Tensor found = learn(0);
        QVERIFY(at::equal(found, learn(40)));

        for (int row = 0; row < 3; ++row) {
            double weight = 1, average = 1, square = 0, decay = 1;
            for (int step = 1; step <= last_step; ++step) {
                const double gradient = row == 1 || (row == 0 && (step == 25 || step == 50)) ? 1 : 0;
                const double warmed = rate * std::min(1.0, step / 20.0);
                square = 0.999 * square + 0.001 * gradient;
                // The decay that a row has missed is taken at the rate of the step that makes up for it.
                decay = decay * (1 - (row == 1 ? warmed : rate) * 0.02);
                if (gradient > 0 || step == last_step)
                    weight *= std::exchange(decay, 1);
                weight -= warmed * gradient / (std::sqrt(square / (1 - std::pow(0.999, step))) + 0.5);
                average += (weight - average) * std::min(1.0, 4.0 / step);
            }
            QVERIFY(is_close(found[row], at::tensor({weight, average})));
        }
    }
};

DUCTUS_TEST(LayersTest)
#include "layers_test.moc"

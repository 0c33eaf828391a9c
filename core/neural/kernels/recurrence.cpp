#include "core/neural/kernels/recurrence.h"

#include "core/base/parallel.h"
#include "core/neural/kernels/activations.h"
#include "core/neural/kernels/product.h"
#include "core/statistics/matrix.h"

namespace ductus {
namespace {

/// One window at one step.
struct Moment {
    std::size_t units;
    float* output;
    float* notes;
    /// Zeros before the first step.
    const float* last_output;
    const float* last_notes;
};

class StrandWalk {
public:
    StrandWalk(const Recurrence& layer, const Strand& strand)
        : layer_(layer), strand_(strand), notes_(notes_of(layer.cell) * layer.hidden), zeros_(notes_ + layer.hidden) {}

    /// The place of a strand's window after `turn` steps in the strand's direction.
    std::size_t row(std::size_t turn, std::size_t window) const {
        const std::size_t step = strand_.direction == 0 ? turn : layer_.steps - 1 - turn;
        return (step * layer_.windows + strand_.first + window) * layer_.directions + strand_.direction;
    }

    Factor windows_in(const float* all, std::size_t width, std::size_t turn) const {
        return {all + row(turn, 0) * width, strand_.count, width, layer_.directions * width};
    }

    Moment moment(std::size_t turn, std::size_t window) const {
        const std::size_t units = layer_.hidden;
        return {units, layer_.outputs + row(turn, window) * units, layer_.notes + row(turn, window) * notes_,
                turn == 0 ? zeros_.data() : layer_.outputs + row(turn - 1, window) * units,
                turn == 0 ? zeros_.data() : layer_.notes + row(turn - 1, window) * notes_};
    }

private:
    const Recurrence& layer_;
    const Strand& strand_;
    std::size_t notes_;
    std::vector<float> zeros_;
};

// Going forward, `input` and `state` are what each adds to the gates. Going back, `carried` comes with what the later
// steps add to `of_output`, and leaves with what reaches the step before other than through the weights.

DUCTUS_VECTORISED void plain_step(Moment now, const float* input, const float* state) {
#pragma omp simd
    for (std::size_t i = 0; i < now.units; ++i)
        now.output[i] = quick_tanh(input[i] + state[i]);
}

DUCTUS_VECTORISED void plain_step_back(Moment now, const float* of_output, float* carried, float* of_gates) {
#pragma omp simd
    for (std::size_t i = 0; i < now.units; ++i) {
        of_gates[i] = (of_output[i] + carried[i]) * (1 - now.output[i] * now.output[i]);
        carried[i] = 0;
    }
}

DUCTUS_VECTORISED void gru_step(Moment now, const float* input, const float* state) {
    const std::size_t n = now.units;
#pragma omp simd
    for (std::size_t i = 0; i < n; ++i) {
        const float reset = now.notes[i] = quick_sigmoid(input[i] + state[i]);
        const float keep = now.notes[n + i] = quick_sigmoid(input[n + i] + state[n + i]);
        const float recalled = now.notes[2 * n + i] = state[2 * n + i];
        const float fresh = now.notes[3 * n + i] = quick_tanh(input[2 * n + i] + reset * recalled);
        now.output[i] = fresh + keep * (now.last_output[i] - fresh);
    }
}

DUCTUS_VECTORISED void gru_step_back(Moment now, const float* of_output, float* carried, float* of_input,
                                     float* of_state) {
    const std::size_t n = now.units;
#pragma omp simd
    for (std::size_t i = 0; i < n; ++i) {
        const float reset = now.notes[i], keep = now.notes[n + i];
        const float recalled = now.notes[2 * n + i], fresh = now.notes[3 * n + i];
        const float slope = of_output[i] + carried[i];
        const float of_fresh = slope * (1 - keep) * (1 - fresh * fresh);
        of_input[i] = of_state[i] = of_fresh * recalled * reset * (1 - reset);
        of_input[n + i] = of_state[n + i] = slope * (now.last_output[i] - fresh) * keep * (1 - keep);
        of_input[2 * n + i] = of_fresh;
        of_state[2 * n + i] = of_fresh * reset;
        carried[i] = slope * keep;
    }
}

DUCTUS_VECTORISED void lstm_step(Moment now, const float* input, const float* state) {
    const std::size_t n = now.units;
#pragma omp simd
    for (std::size_t i = 0; i < n; ++i) {
        const float admit = now.notes[i] = quick_sigmoid(input[i] + state[i]);
        const float keep = now.notes[n + i] = quick_sigmoid(input[n + i] + state[n + i]);
        const float fresh = now.notes[2 * n + i] = quick_tanh(input[2 * n + i] + state[2 * n + i]);
        const float show = now.notes[3 * n + i] = quick_sigmoid(input[3 * n + i] + state[3 * n + i]);
        const float memory = now.notes[4 * n + i] = keep * now.last_notes[4 * n + i] + admit * fresh;
        const float squashed = now.notes[5 * n + i] = quick_tanh(memory);
        now.output[i] = show * squashed;
    }
}

DUCTUS_VECTORISED void lstm_step_back(Moment now, const float* of_output, float* carried, float* of_memory,
                                      float* of_gates) {
    const std::size_t n = now.units;
#pragma omp simd
    for (std::size_t i = 0; i < n; ++i) {
        const float admit = now.notes[i], keep = now.notes[n + i], fresh = now.notes[2 * n + i];
        const float show = now.notes[3 * n + i], squashed = now.notes[5 * n + i];
        const float slope = of_output[i] + carried[i];
        const float memory_slope = of_memory[i] + slope * show * (1 - squashed * squashed);
        of_gates[i] = memory_slope * fresh * admit * (1 - admit);
        of_gates[n + i] = memory_slope * now.last_notes[4 * n + i] * keep * (1 - keep);
        of_gates[2 * n + i] = memory_slope * admit * (1 - fresh * fresh);
        of_gates[3 * n + i] = slope * squashed * show * (1 - show);
        of_memory[i] = memory_slope * keep;
        carried[i] = 0;
    }
}

} // namespace

void recur(const Recurrence& layer, const Strand& strand, const float* inputs, const float* weights,
           const float* biases) {
    const StrandWalk walk(layer, strand);
    const std::size_t gates = layer.gates();
    Matrix states(strand.count, gates);
    for (std::size_t turn = 0; turn < layer.steps; ++turn) {
        for (std::size_t window = 0; window < strand.count; ++window)
            std::copy_n(biases, gates, states.row(window).data());
        if (turn > 0)
            multiply(walk.windows_in(layer.outputs, layer.hidden, turn - 1), {weights, layer.hidden, gates},
                     states.values().data(), Product::Adds);
        for (std::size_t window = 0; window < strand.count; ++window) {
            const Moment now = walk.moment(turn, window);
            const float* const input = inputs + walk.row(turn, window) * gates;
            if (layer.cell == RecurrentCell::Lstm)
                lstm_step(now, input, states.row(window).data());
            else if (layer.cell == RecurrentCell::Gru)
                gru_step(now, input, states.row(window).data());
            else
                plain_step(now, input, states.row(window).data());
        }
    }
}

void recur_back(const Recurrence& layer, const Strand& strand, const float* weights,
                const RecurrenceGradients& gradients) {
    const StrandWalk walk(layer, strand);
    const std::size_t gates = layer.gates();
    Matrix carried(strand.count, layer.hidden);
    Matrix of_memories = carried;
    for (std::size_t turn = layer.steps; turn-- > 0;) {
        for (std::size_t window = 0; window < strand.count; ++window) {
            const Moment now = walk.moment(turn, window);
            const std::size_t row = walk.row(turn, window);
            const float* const of_output = gradients.outputs + row * layer.hidden;
            float* const of_input = gradients.inputs + row * gates;
            if (layer.cell == RecurrentCell::Lstm)
                lstm_step_back(now, of_output, carried.row(window).data(), of_memories.row(window).data(), of_input);
            else if (layer.cell == RecurrentCell::Gru)
                gru_step_back(now, of_output, carried.row(window).data(), of_input, gradients.states + row * gates);
            else
                plain_step_back(now, of_output, carried.row(window).data(), of_input);
        }
        if (turn > 0)
            multiply(walk.windows_in(gradients.states, gates, turn), {weights, gates, layer.hidden},
                     carried.values().data(), Product::Adds);
    }
}

void recurrent_weights_back(const Recurrence& layer, std::size_t direction, const float* of_states, float* of_weights) {
    // Each step but the direction's first is paired with the output of the one before.
    const std::size_t pairs = (layer.steps - 1) * layer.windows;
    const auto from_step = [&](const float* all, std::size_t width, std::size_t step) {
        const std::size_t stride = layer.directions * width;
        return Factor{all + (pairs > 0 ? step : 0) * layer.windows * stride + direction * width, pairs, width, stride};
    };
    multiply(from_step(of_states, layer.gates(), 1 - direction).transposed(),
             from_step(layer.outputs, layer.hidden, direction), of_weights);
}

} // namespace ductus

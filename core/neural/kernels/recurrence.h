#pragma once

#include <cstddef>

namespace ductus {

// A recurrent layer's passage through time, with PyTorch's equations and order of gates. LibTorch's own layers spend
// more on setting up each step than on its arithmetic at these sizes.

enum class RecurrentCell { Plain, Gru, Lstm };

constexpr int gates_of(RecurrentCell cell) {
    return cell == RecurrentCell::Lstm ? 4 : cell == RecurrentCell::Gru ? 3 : 1;
}

/// How many numbers for each unit the way back needs, beside the outputs.
constexpr int notes_of(RecurrentCell cell) {
    return cell == RecurrentCell::Lstm ? 6 : cell == RecurrentCell::Gru ? 4 : 0;
}

/// All that belongs to a step is laid out as [step, window, direction, number].
struct Recurrence {
    RecurrentCell cell;
    std::size_t steps;
    std::size_t windows;
    /// The second reads the steps from the end.
    std::size_t directions;
    std::size_t hidden;
    float* outputs;
    float* notes;

    std::size_t gates() const { return gates_of(cell) * hidden; }
};

/// Some windows in one direction. Strands depend on no others.
struct Strand {
    std::size_t direction;
    std::size_t first;
    std::size_t count;
};

/// Writes the outputs and the notes. `inputs` holds what each step's input adds to the gates. The direction's `weights`
/// are [unit, gate].
void recur(const Recurrence& layer, const Strand& strand, const float* inputs, const float* weights,
           const float* biases);

/// Of the loss by the outputs, and by what the input and the state add to the gates. The last two differ only in a GRU,
/// and are otherwise one array.
struct RecurrenceGradients {
    const float* outputs;
    float* inputs;
    float* states;
};

/// Here the direction's `weights` are [gate, unit].
void recur_back(const Recurrence& layer, const Strand& strand, const float* weights,
                const RecurrenceGradients& gradients);

/// Once all strands are back: writes the gradient of one direction's weights, as [gate, unit].
void recurrent_weights_back(const Recurrence& layer, std::size_t direction, const float* of_states, float* of_weights);

} // namespace ductus

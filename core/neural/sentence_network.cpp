#include "core/neural/sequence_network.h"

namespace ductus {
namespace {

constexpr double sentence_word_pace = 5;

RecurrentCell cell_of(SequenceShape::Kind kind) {
    return kind == SequenceShape::Kind::Gru    ? RecurrentCell::Gru
           : kind == SequenceShape::Kind::Lstm ? RecurrentCell::Lstm
                                               : RecurrentCell::Plain;
}

/// One recurrent layer over mean word vectors, whose outputs are averaged.
class SentenceNetwork : public SequenceNetwork {
public:
    SentenceNetwork(Parameters& parameters, const SequenceTask& task)
        : rates_(task.dropout), words_(word_table(parameters, task, sentence_word_pace)),
          layer_(parameters, "layer", cell_of(task.shape.kind), task.shape.embedding, task.shape.hidden, false),
          output_(parameters, "output", task.shape.hidden, task.shape.classes) {}

    Tensor embed(Steps steps, Dropout& /*dropout*/) const override { return mean_rows(words_, steps); }

    Tensor classify(const Tensor& embedded, const Tensor& windows, Dropout& dropout) const override {
        return output_(dropout(layer_(dropout(picked_rows(embedded, windows), rates_.input)), rates_.output).mean(0));
    }

private:
    DropoutRates rates_;
    Tensor words_;
    Recurrent layer_;
    Linear output_;
};

} // namespace

std::unique_ptr<const SequenceNetwork> sentence_network(Parameters& parameters, const SequenceTask& task) {
    return std::make_unique<SentenceNetwork>(parameters, task);
}

} // namespace ductus

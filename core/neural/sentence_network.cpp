#include "core/neural/sequence_network.h"

namespace ductus {
namespace {

Recurrent::Cell cell_of(SequenceShape::Kind kind) {
    return kind == SequenceShape::Kind::Gru    ? Recurrent::Cell::Gru
           : kind == SequenceShape::Kind::Lstm ? Recurrent::Cell::Lstm
                                               : Recurrent::Cell::Plain;
}

/// One recurrent layer over mean word vectors, whose outputs are averaged.
class SentenceNetwork : public SequenceNetwork {
public:
    SentenceNetwork(Parameters& parameters, const SequenceTask& task)
        : rates_(task.dropout), words_(word_table(parameters, task)),
          layer_(parameters, "layer", cell_of(task.shape.kind), task.shape.embedding, task.shape.hidden, false),
          output_(parameters, "output", task.shape.hidden, task.shape.classes) {}

    Tensor embed(Steps steps, Dropout& /*dropout*/) const override { return mean_rows(words_, steps); }

    Tensor classify(const Tensor& embedded, const Tensor& windows, Dropout& dropout) const override {
        return output_(dropout(layer_(dropout(at::embedding(embedded, windows), rates_.input)), rates_.output).mean(1));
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

#include "core/methods/published/networks/sequence_method.h"

#include "core/base/parallel.h"
#include "core/base/stored_layout.h"
#include "core/methods/published/networks/side_by_side.h"

#include <set>

namespace ductus {
namespace {

constexpr int widest_network_layer = 4096;
constexpr int longest_network_window = 1024;
constexpr std::size_t copies_scored_together = 50;

// A small network's step is too short to share among cores, so several such networks are trained side by side. Large
// ones would run short of memory, or of their time budget.
constexpr std::size_t least_holdouts_side_by_side = 3;
constexpr qsizetype most_characters_side_by_side = 2'000'000;

StepTexts read_steps(const StepReader& reader, std::span<const QString> texts, const Progress& progress) {
    StepWriter writer;
    for (const QString& text : texts) {
        progress.check();
        reader.read(text, writer);
        writer.end_text();
    }
    return writer.take();
}

class SequenceModel : public Model {
public:
    /// `classes` holds each candidate's class, or -1 for one who had no text.
    SequenceModel(std::shared_ptr<const StepReader> reader, const SequenceShape& shape, std::vector<int> classes,
                  TrainedWeights trained)
        : reader_(std::move(reader)), shape_(shape), classes_(std::move(classes)), trained_(std::move(trained)),
          scorer_(neural_module().sequence_scorer(shape_, trained_.weights)) {}

    /// Each text is a batch of its own, as the last bits of a product depend on what is multiplied with it.
    Scores score(std::span<const QString> texts, const Progress& progress) const override {
        Matrix scores(texts.size(), classes_.size());
        parallel_for(texts.size(), progress, [&](std::size_t text) {
            const Matrix logits = logits_of(texts.subspan(text, 1), progress);
            for (std::size_t candidate = 0; candidate < classes_.size(); ++candidate)
                scores(text, candidate) = score_in(logits.row(0), int(candidate));
        });
        return {std::move(scores), {}};
    }

    std::vector<float> score_copies(const HiddenCopies& copies, int candidate,
                                    const Progress& progress) const override {
        std::vector<float> scores(copies.count);
        parallel_for((copies.count + copies_scored_together - 1) / copies_scored_together, progress,
                     [&](std::size_t part) {
                         const std::size_t first = part * copies_scored_together;
                         std::vector<QString> texts(std::min(copies_scored_together, copies.count - first));
                         for (std::size_t copy = 0; copy < texts.size(); ++copy)
                             texts[copy] = copies.copy(first + copy);
                         const Matrix logits = logits_of(texts, progress);
                         for (std::size_t copy = 0; copy < texts.size(); ++copy)
                             scores[first + copy] = score_in(logits.row(copy), candidate);
                     });
        return scores;
    }

    Archive save() const override {
        Archive archive;
        archive.put_archive("reader", reader_->save());
        using enum SequenceShape::Kind;
        static_assert(are_stored_in_order<int>({Rdnn, DenseBilstm, PlainBilstm, Rnn, Gru, Lstm}));
        static_assert(is_stored_as(SequenceShape{.kind = Rdnn,
                                                 .classes = 1,
                                                 .symbols = 2,
                                                 .embedding = 3,
                                                 .hidden = 4,
                                                 .dense = 5,
                                                 .tags = 6,
                                                 .subwords = 7,
                                                 .window = 8},
                                   0, 1, 2, 3, 4, 5, 6, 7, 8));
        archive.put_value("shape", shape_);
        archive.put("classes", classes_);
        archive.put_archive("network", trained_.save());
        return archive;
    }

    std::vector<Epoch> epochs() const override { return trained_.epochs; }
    QStringList notes() const override { return reader_->notes() + trained_.notes(); }

private:
    Matrix logits_of(std::span<const QString> texts, const Progress& progress) const {
        return scorer_->logits(read_steps(*reader_, texts, progress), progress.silent());
    }
    float score_in(std::span<const float> logits, int candidate) const {
        return classes_[candidate] < 0 ? 0 : logits[classes_[candidate]];
    }

    std::shared_ptr<const StepReader> reader_;
    SequenceShape shape_;
    std::vector<int> classes_;
    TrainedWeights trained_;
    std::unique_ptr<const SequenceScorer> scorer_;
};

} // namespace

void StepWriter::add_step(const std::vector<int>& symbols) {
    if (symbols.empty()) {
        if (text_.empty() || text_.back() != StepTexts::gap)
            text_.push_back(StepTexts::gap);
        return;
    }
    const auto [step, is_new] = known_.try_emplace(symbols, texts_.steps());
    if (is_new) {
        texts_.symbols.insert(texts_.symbols.end(), symbols.begin(), symbols.end());
        texts_.step_starts.push_back(int(texts_.symbols.size()));
    }
    text_.push_back(step->second);
}

void StepWriter::end_text() {
    if (text_.empty())
        add_step({});
    texts_.texts.push_back(std::exchange(text_, {}));
}

std::shared_ptr<const Model> SequenceMethod::train(const TrainingSet& set, const Progress& progress) const {
    std::set<int> present;
    for (const TrainingText& text : set.texts)
        present.insert(std::min(text.writer, set.candidates));
    if (present.size() < 2)
        throw Error(Tr::tr("A network needs texts by two candidates, or by one candidate and reference writers."));
    std::vector<int> classes(set.candidates + 1, -1);
    for (int next = 0; const int writer : present)
        classes[writer] = next++;

    Design planned = design(set, progress.part(0, 0.08));
    SequenceTask& task = planned.task;
    task.shape.classes = int(present.size());
    task.shape.symbols = planned.reader->symbols();
    task.shape.tags = planned.reader->tags();
    task.shape.subwords = planned.reader->subwords();
    task.texts = read_steps(*planned.reader, set.all_texts(), progress);
    for (const TrainingText& text : set.texts)
        task.labels.push_back(classes[std::min(text.writer, set.candidates)]);
    task.stopping = stopping_texts(set);

    Archive inputs = planned.reader->save();
    inputs.put_value("shape", task.shape);
    inputs.put("first_vectors", task.vectors.values());
    TrainingOptions options = training_options(set, inputs);
    if (options.epochs == 0)
        options.epochs = planned.epochs;
    if (options.learning_rate == 0)
        options.learning_rate = planned.learning_rate;
    classes.pop_back();
    return std::make_shared<SequenceModel>(planned.reader, task.shape, std::move(classes),
                                           neural_module().train_sequences(task, options, progress.part(0.1, 1)));
}

Fit SequenceMethod::fit(const TrainingSet& set, std::span<const Holdout> holdouts, const Progress& progress) const {
    qsizetype characters = 0;
    for (const TrainingText& text : set.texts)
        characters += text.text.size();
    if (holdouts.size() < least_holdouts_side_by_side || characters > most_characters_side_by_side ||
        !is_small(set.settings) || LoopSettings{set.settings}.device != "cpu")
        return Method::fit(set, holdouts, progress);
    // Loaded from this thread, so that Torch is set up for all cores.
    neural_module();
    return fit_side_by_side(*this, set, holdouts, progress);
}

std::shared_ptr<const Model> SequenceMethod::load(const Archive& archive, int candidates) const {
    const auto shape = archive.value<SequenceShape>("shape");
    const std::shared_ptr<const StepReader> reader = load_reader(archive.archive("reader"));
    std::vector<int> classes = archive.get<int>("classes", candidates);
    const auto within = [](int size, int least, int most) { return size >= least && size <= most; };
    Archive::require(
        makes(shape.kind) && shape.symbols == reader->symbols() && shape.tags == reader->tags() &&
            shape.subwords == reader->subwords() && within(shape.classes, 2, candidates + 1) &&
            within(shape.embedding, 1, widest_network_layer) && within(shape.hidden, 1, widest_network_layer) &&
            within(shape.dense, 0, widest_network_layer) && within(shape.window, 1, longest_network_window) &&
            std::ranges::all_of(classes, [&](int own) { return within(own, -1, shape.classes - 1); }),
        "shape");
    return std::make_shared<SequenceModel>(reader, shape, std::move(classes),
                                           TrainedWeights::load(archive.archive("network")));
}

int SequenceSettings::hidden_units(int usual) {
    const QString help = Tr::tr("The size of each recurrent layer, in each direction.");
    return integer("hidden", Tr::tr("Hidden units"), usual == 0 ? help + u' ' + Tr::tr("0 takes the preset's.") : help,
                   usual, std::min(usual, 1), widest_network_layer / 4);
}

int SequenceSettings::window_steps(int usual) {
    const QString help = Tr::tr("Longer texts are cut into windows of this many steps, whose scores are averaged.");
    return integer("window", Tr::tr("Window"),
                   usual == 0 ? help + u' ' + Tr::tr("0 takes 3 sentences or 48 words.") : help, usual,
                   std::min(usual, 1), longest_network_window);
}

bool SequenceSettings::vector_learning() {
    return yes_or_no("train_vectors", Tr::tr("Train the vectors too"),
                     Tr::tr("Whether the word vectors go on learning with the network."));
}

} // namespace ductus

#include "core/methods/published/networks/networks.h"
#include "core/methods/published/networks/sequence_method.h"
#include "core/methods/published/networks/word_symbols.h"
#include "core/text/tokens.h"

namespace ductus {
namespace {

/// A step is a sentence's words, or one word.
class SentenceReader : public StepReader {
public:
    SentenceReader(WordSymbols words, bool by_word) : words_(std::move(words)), by_word_(by_word) {}

    void read(const QString& text, StepWriter& writer) const override {
        const std::vector<Token> tokens = tokenise(text);
        const std::vector<Span> sentences = by_word_ ? std::vector<Span>() : split_sentences(text);
        auto sentence = sentences.begin();
        std::vector<int> step;
        for (const Token& token : tokens) {
            if (token.kind != TokenKind::Gap)
                step.push_back(words_.symbol_of(token.in(text)));
            while (sentence != sentences.end() && sentence->end <= token.span.start)
                ++sentence;
            if (sentence == sentences.end() || token.span.end >= sentence->end)
                writer.add_step(std::exchange(step, {}));
        }
    }

    Archive save() const override {
        Archive archive = words_.save();
        archive.put_value("by_word", std::uint8_t(by_word_));
        return archive;
    }

    int symbols() const override { return words_.count(); }

private:
    WordSymbols words_;
    bool by_word_;
};

struct SentenceRnnSettings : SequenceSettings {
    using Kind = SequenceShape::Kind;
    Kind cell = choice<Kind>("cell", Tr::tr("Cell"), Tr::tr("A GRU, an LSTM or a plain recurrent unit."),
                             {{"gru", Kind::Gru}, {"lstm", Kind::Lstm}, {"rnn", Kind::Rnn}});
    bool by_word = choice<bool>("step", Tr::tr("Step"), Tr::tr("What the network reads at a time."),
                                {{"sentence", false}, {"word", true}});
    int hidden = hidden_units(128);
    int window = window_steps(0);
    double dropout = real("dropout", Tr::tr("Dropout"),
                          Tr::tr("The share of inputs and outputs that is hidden in training."), 0.3, 0, 0.9);
    bool train_vectors = vector_learning();
};

class SentenceRnnMethod : public SequenceMethod {
public:
    MethodInfo info() const override {
        return {.name = "sentence-rnn",
                .title = Tr::tr("Recurrent network over sentences"),
                .summary = Tr::tr("Reads a text sentence by sentence, each as the mean of its word vectors. It follows "
                                  "topic more than style."),
                .citation = "Zhou and Wang, News Authorship Identification with Deep Learning",
                .settings =
                    SentenceRnnSettings{}.described() + word_vector_settings(100) +
                    LoopSettings{{}, {.epochs = 30, .patience = 4, .batch = 32, .learning_rate = 0.002}}.described(),
                .costly = true};
    }

private:
    using Kind = SequenceShape::Kind;

    Design design(const TrainingSet& set, const Progress& progress) const override {
        const WordVectors table = word_vectors_for(set, progress);
        const SentenceRnnSettings settings{{set.settings}};
        const bool by_word = settings.by_word;
        return {std::make_shared<SentenceReader>(WordSymbols(table.words), by_word),
                {.shape = {.kind = settings.cell,
                           .embedding = int(table.vectors.columns()),
                           .hidden = settings.hidden,
                           .window = settings.window != 0 ? settings.window : (by_word ? 48 : 3)},
                 .dropout = {.steps = by_word ? 0.1 : 0, .input = settings.dropout, .output = settings.dropout},
                 .vectors = WordSymbols::first_vectors(table),
                 .train_vectors = settings.train_vectors}};
    }

    bool is_small(const Settings& given) const override {
        return SentenceRnnSettings{{given}}.hidden <= SentenceRnnSettings{}.hidden;
    }

    std::shared_ptr<const StepReader> load_reader(const Archive& archive) const override {
        return std::make_shared<SentenceReader>(WordSymbols(archive), archive.value<std::uint8_t>("by_word") != 0);
    }

    bool makes(Kind kind) const override { return kind == Kind::Gru || kind == Kind::Lstm || kind == Kind::Rnn; }
};

} // namespace

std::shared_ptr<const Method> sentence_rnn_method() {
    return std::make_shared<SentenceRnnMethod>();
}

} // namespace ductus

#include "core/methods/neural/networks.h"
#include "core/methods/neural/sequence_method.h"
#include "core/methods/neural/word_symbols.h"
#include "core/text/persian.h"
#include "core/text/tagging/language_weights.h"
#include "core/text/tagging/shipped_languages.h"

namespace ductus {
namespace {

enum class PersianSpelling : std::uint8_t { Untouched, Unified, Respaced };

QString respelt(const QString& text, PersianSpelling spelling) {
    if (spelling == PersianSpelling::Untouched)
        return text;
    return spelling == PersianSpelling::Unified ? unify_persian(text) : respace_persian_affixes(unify_persian(text));
}

/// A step is a word or a mark, with its part of speech if there is a tagger.
class TaggedWordReader : public StepReader {
public:
    TaggedWordReader(WordSymbols words, std::optional<Tagger> tagger, PersianSpelling spelling)
        : words_(std::move(words)), tagger_(std::move(tagger)), spelling_(spelling) {}

    void read(const QString& written, StepWriter& writer) const override {
        const QString text = respelt(written, spelling_);
        std::vector<Tag> tag_at(text.size(), Tag::Other);
        if (tagger_)
            for (const std::vector<TaggedWord>& sentence : tagger_->tag_text(text))
                for (const TaggedWord& word : sentence)
                    tag_at[word.token.span.start] = word.tag;
        for (const Token& token : tokenise(text)) {
            if (token.kind == TokenKind::Gap)
                writer.add_step({});
            else if (tagger_)
                writer.add_step({words_.symbol_of(token.in(text)), int(tag_at[token.span.start])});
            else
                writer.add_step({words_.symbol_of(token.in(text))});
        }
    }

    Archive save() const override {
        Archive archive = words_.save();
        archive.put_value("spelling", spelling_);
        if (tagger_)
            archive.put_archive("tagger", tagger_->weights());
        return archive;
    }

    int symbols() const override { return words_.count(); }
    int tags() const override { return tagger_ ? tag_count : 0; }
    QStringList notes() const override {
        return tagger_ ? QStringList() : QStringList(Tr::tr("The network read words without their parts of speech."));
    }

private:
    WordSymbols words_;
    std::optional<Tagger> tagger_;
    PersianSpelling spelling_;
};

class DenseBilstmMethod : public SequenceMethod {
public:
    MethodInfo info() const override {
        MethodInfo info{
            .name = "dense-bilstm",
            .title = Tr::tr("Densely connected BiLSTM"),
            .summary = Tr::tr("Reads word vectors and parts of speech with three BiLSTMs and self-attention. It was "
                              "made for Persian, works for any language, and takes minutes to train."),
            .citation = "PAA: Persian Author Attribution Using Dense and Recursive Connection",
            .settings = {choice_setting("preset", Tr::tr("Preset"),
                                        Tr::tr("Sizes, dropout and learning rate. The paper's take several times as "
                                               "long; it also had 300 dimensions and batches of 16."),
                                        {"compact", "paper"}),
                         choice_setting("layers", Tr::tr("Layers"),
                                        Tr::tr("Three densely connected BiLSTMs with attention, or one plain BiLSTM "
                                               "for comparison."),
                                        {"dense", "plain"}),
                         choice_setting("tags", Tr::tr("Parts of speech"),
                                        Tr::tr("Whether they are read, where there is a tagger for the language."),
                                        {"yes", "no"}),
                         choice_setting("respace", Tr::tr("Respace Persian affixes"),
                                        Tr::tr("Joins prefixes and suffixes in one way, which erases a habit."),
                                        {"no", "yes"}),
                         hidden_setting(0), window_setting(64), WordSymbols::training_setting()},
            .costly = true};
        for (auto more : {word_vector_settings(100), training_loop_settings({.patience = 2, .batch = 32})})
            std::ranges::move(more, std::back_inserter(info.settings));
        return info;
    }

private:
    using Kind = SequenceShape::Kind;

    static std::optional<Tagger> tagger_for(const Settings& settings, const ShippedLanguage* language) {
        if (settings["tags"] == "no")
            return std::nullopt;
        if (!settings["tagger"].isEmpty())
            return Tagger(read_language(settings["tagger"]).tagger);
        return language ? std::optional(language->tagger()) : std::nullopt;
    }

    Design design(const TrainingSet& written, const Progress& progress) const override {
        const Settings& settings = written.settings;
        const ShippedLanguage* const language = language_of(written.all_texts());
        const PersianSpelling spelling = !language || language->code() != "fa" ? PersianSpelling::Untouched
                                         : settings["respace"] == "yes"        ? PersianSpelling::Respaced
                                                                               : PersianSpelling::Unified;
        TrainingSet set = written;
        for (TrainingText& text : set.texts)
            text.text = respelt(text.text, spelling);
        const WordVectors table = word_vectors_for(set, progress);
        const bool paper = settings["preset"] == "paper";
        return {std::make_shared<TaggedWordReader>(WordSymbols(table.words), tagger_for(settings, language), spelling),
                {.shape = {.kind = settings["layers"] == "dense" ? Kind::DenseBilstm : Kind::PlainBilstm,
                           .embedding = int(table.vectors.columns()),
                           .hidden = setting_or(set, "hidden", paper ? 128 : 32),
                           .dense = paper ? 1100 : 160,
                           .window = settings["window"].toInt()},
                 .dropout = paper ? DropoutRates{0, 0.5, 0.3, 0} : DropoutRates{0.15, 0.3, 0.2, 0},
                 .vectors = WordSymbols::first_vectors(table),
                 .train_vectors = settings["train_vectors"] == "yes"},
                10,
                paper ? 0.005 : 0.003};
    }

    std::shared_ptr<const StepReader> load_reader(const Archive& archive) const override {
        const Archive tagger = archive.archive("tagger");
        return std::make_shared<TaggedWordReader>(WordSymbols(archive),
                                                  tagger.entries.empty() ? std::nullopt : std::optional(Tagger(tagger)),
                                                  archive.value<PersianSpelling>("spelling"));
    }

    bool makes(Kind kind) const override { return kind == Kind::DenseBilstm || kind == Kind::PlainBilstm; }
};

} // namespace

std::shared_ptr<const Method> dense_bilstm_method() {
    return std::make_shared<DenseBilstmMethod>();
}

} // namespace ductus

#include "core/methods/published/networks/networks.h"

#include "core/base/stored_layout.h"
#include "core/methods/masked_method.h"
#include "core/methods/published/networks/sequence_method.h"
#include "core/methods/published/networks/word_symbols.h"
#include "core/text/persian.h"
#include "core/text/tagging/language_weights.h"
#include "core/text/tagging/shipped_languages.h"
#include "core/text/word_hash.h"

namespace ductus {
namespace {

enum class PersianSpelling : std::uint8_t { Untouched, Unified, Respaced };

QString respelt(const QString& text, PersianSpelling spelling) {
    if (spelling == PersianSpelling::Untouched)
        return text;
    return spelling == PersianSpelling::Unified ? unify_persian(text) : respace_persian_affixes(unify_persian(text));
}

constexpr int subword_buckets = 1 << 14;

/// Sequences of two to four letters, with the word's ends marked.
void add_subwords(QStringView word, std::vector<int>& step) {
    const QString marked = u' ' + word.toString() + u' ';
    for (qsizetype first = 0; first < marked.size(); ++first) {
        std::uint64_t hash = 0;
        for (qsizetype last = first; last < std::min(marked.size(), first + 4); ++last) {
            hash = combine_hashes(hash, marked[last].unicode());
            if (last > first)
                step.push_back(int((hash >> 32) % subword_buckets));
        }
    }
}

/// A step is a word or a mark, with its part of speech if there is a tagger, and its letter sequences.
class TaggedWordReader : public StepReader {
public:
    TaggedWordReader(WordSymbols words, std::optional<Tagger> tagger, PersianSpelling spelling, bool has_subwords)
        : words_(std::move(words)), tagger_(std::move(tagger)), spelling_(spelling), has_subwords_(has_subwords) {}

    void read(const QString& written, StepWriter& writer) const override {
        const QString text = respelt(written, spelling_);
        std::vector<Tag> tag_at(text.size(), Tag::Other);
        if (tagger_)
            for (const std::vector<TaggedWord>& sentence : tagger_->tag_text(text))
                for (const TaggedWord& word : sentence)
                    tag_at[word.token.span.start] = word.tag;
        for (const Token& token : tokenise(text)) {
            std::vector<int> step;
            if (token.kind != TokenKind::Gap) {
                step.push_back(words_.symbol_of(token.in(text)));
                if (tagger_)
                    step.push_back(int(tag_at[token.span.start]));
                if (has_subwords_)
                    add_subwords(token.in(text), step);
            }
            writer.add_step(step);
        }
    }

    Archive save() const override {
        Archive archive = words_.save();
        static_assert(are_stored_in_order<std::uint8_t>(
            {PersianSpelling::Untouched, PersianSpelling::Unified, PersianSpelling::Respaced}));
        archive.put_value("spelling", spelling_);
        archive.put_value("subwords", std::uint8_t(has_subwords_));
        if (tagger_)
            archive.put_archive("tagger", tagger_->weights());
        return archive;
    }

    int symbols() const override { return words_.count(); }
    int tags() const override { return tagger_ ? tag_count : 0; }
    int subwords() const override { return has_subwords_ ? subword_buckets : 0; }
    QStringList notes() const override {
        return tagger_ ? QStringList() : QStringList(Tr::tr("The network read words without their parts of speech."));
    }

private:
    WordSymbols words_;
    std::optional<Tagger> tagger_;
    PersianSpelling spelling_;
    bool has_subwords_;
};

struct DenseBilstmSettings : SequenceSettings {
    bool paper = choice<bool>("preset", Tr::tr("Preset"),
                              Tr::tr("Sizes, dropout and learning rate. The paper's take several times as "
                                     "long; it also had 300 dimensions and batches of 16."),
                              {{"compact", false}, {"paper", true}});
    bool dense =
        choice<bool>("layers", Tr::tr("Layers"),
                     Tr::tr("Three densely connected BiLSTMs with attention, or one plain BiLSTM for comparison."),
                     {{"dense", true}, {"plain", false}});
    bool tags = yes_or_no("tags", Tr::tr("Parts of speech"),
                          Tr::tr("Whether they are read, where there is a tagger for the language."));
    bool subwords = yes_or_no("subwords", Tr::tr("Letter sequences"),
                              Tr::tr("Whether a word's letter sequences add to its vector, as in fastText."));
    PersianSpelling spelling =
        choice<PersianSpelling>("respace", Tr::tr("Respace Persian affixes"),
                                Tr::tr("Joins prefixes and suffixes in one way, which erases a habit."),
                                {{"no", PersianSpelling::Unified}, {"yes", PersianSpelling::Respaced}});
    int hidden = hidden_units(0);
    int window = window_steps(64);
    bool train_vectors = vector_learning();

    int units() const { return hidden != 0 ? hidden : (paper ? 128 : 32); }
};

class DenseBilstmMethod : public SequenceMethod {
public:
    MethodInfo info() const override {
        return {.name = "dense-bilstm",
                .title = Tr::tr("Densely connected BiLSTM"),
                .summary =
                    Tr::tr("Reads word vectors and parts of speech with three BiLSTMs and self-attention. It was "
                           "made for Persian, works for any language, and takes minutes to train."),
                .citation =
                    "Najafi and Sadidpur 2024, PAA: Persian Author Attribution Using Dense and Recursive Connection",
                .settings = DenseBilstmSettings{}.described() + word_vector_settings(100) +
                            LoopSettings{{}, {.patience = 2, .batch = 32}}.described(),
                .costly = true};
    }

private:
    using Kind = SequenceShape::Kind;

    static std::optional<Tagger> tagger_for(const Settings& settings, const ShippedLanguage* language) {
        if (const QString file = CommonSettings{settings}.tagger; !file.isEmpty())
            return Tagger(read_language(file).tagger);
        return language ? std::optional(language->tagger()) : std::nullopt;
    }

    Design design(const TrainingSet& written, const Progress& progress) const override {
        const DenseBilstmSettings settings{{written.settings}};
        const ShippedLanguage* const language = language_of(written.all_texts());
        const PersianSpelling spelling =
            language && language->code() == "fa" ? settings.spelling : PersianSpelling::Untouched;
        TrainingSet set = written;
        for (TrainingText& text : set.texts)
            text.text = respelt(text.text, spelling);
        const WordVectors table = word_vectors_for(set, progress);
        const bool paper = settings.paper;
        return {std::make_shared<TaggedWordReader>(WordSymbols(table.words),
                                                   settings.tags ? tagger_for(set.settings, language) : std::nullopt,
                                                   spelling, settings.subwords),
                {.shape = {.kind = settings.dense ? Kind::DenseBilstm : Kind::PlainBilstm,
                           .embedding = int(table.vectors.columns()),
                           .hidden = settings.units(),
                           .dense = paper ? 1100 : 160,
                           .window = settings.window},
                 .dropout = paper ? DropoutRates{0, 0.5, 0.3, 0} : DropoutRates{0.25, 0.4, 0.2, 0, 0.35},
                 .vectors = WordSymbols::first_vectors(table),
                 .train_vectors = settings.train_vectors},
                paper ? 10 : 14,
                paper ? 0.005 : 0.003};
    }

    bool is_small(const Settings& given) const override {
        const DenseBilstmSettings settings{{given}};
        return !settings.paper && settings.units() <= DenseBilstmSettings{}.units();
    }

    std::shared_ptr<const StepReader> load_reader(const Archive& archive) const override {
        const Archive tagger = archive.archive("tagger");
        return std::make_shared<TaggedWordReader>(
            WordSymbols(archive), tagger.entries.empty() ? std::nullopt : std::optional(Tagger(tagger)),
            archive.value<PersianSpelling>("spelling"), archive.value<std::uint8_t>("subwords") != 0);
    }

    bool makes(Kind kind) const override { return kind == Kind::DenseBilstm || kind == Kind::PlainBilstm; }
};

} // namespace

std::shared_ptr<const Method> dense_bilstm_method() {
    return std::make_shared<DenseBilstmMethod>();
}

} // namespace ductus
